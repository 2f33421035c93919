package facet.automation;

import facet.automation.error.BadInputException;
import facet.automation.error.ExpectationFailedException;
import facet.automation.error.GuestCrashException;
import facet.automation.keyboard.Chord;
import facet.automation.media.RunFiles;
import facet.automation.options.MachineOptions;
import facet.gem.aes.window.WindowView;
import facet.gem.geometry.Point;
import facet.hardware.ikbd.Key;
import facet.hardware.ikbd.MouseButton;
import facet.hardware.video.Frame;
import facet.hardware.video.Resolution;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * An Atari ST that runs only while one of its methods does. They are the steps of the script language, and use its
 * screen pixels and emulated time. One thread at a time may use a machine; machines share nothing.
 *
 * <pre>{@code
 * try (AtariSt st = AtariSt.boot(MachineOptions.NONE.withMedium(Path.of("V1N2.MSA")))) {
 *     st.menu("Desk", "Reversi");
 *     st.click(337, 217);
 *     st.expectText("Your move...");
 * }
 * }</pre>
 *
 * <p>Any method that lets time pass may throw {@link GuestCrashException}, after which the machine can still be
 * examined, or {@link RunStoppedException}. A file or position that cannot be used is a {@link BadInputException},
 * and something that is looked for in vain is an {@link ExpectationFailedException}.
 */
public final class AtariSt implements AutoCloseable {
    /** How long a click or key is held, and the time between the clicks of a double click. */
    public static final int HOLD_FRAMES = 3;

    private AtariSt() {}

    /** Switches a headless machine on and runs it until it has settled. */
    public static AtariSt boot(MachineOptions options) {
        throw new UnsupportedOperationException("no built-in system");
    }

    public static AtariSt boot(MachineOptions options, Host host) {
        throw new UnsupportedOperationException("no built-in system");
    }

    /** The same, for a caller that has files of its own, which the machine's outputs must spare. */
    public static AtariSt boot(MachineOptions options, Host host, RunFiles files) {
        throw new UnsupportedOperationException("no built-in system");
    }

    /** Picks a menu entry with the pointer, and settles. {@code "Desk"} always names the first title. */
    public void menu(String title, String entry) {
        throw new UnsupportedOperationException("no built-in system");
    }

    public void click(int x, int y) {
        throw new UnsupportedOperationException("no built-in system");
    }

    public void doubleClick(int x, int y) {
        throw new UnsupportedOperationException("no built-in system");
    }

    public void rightClick(int x, int y) {
        throw new UnsupportedOperationException("no built-in system");
    }

    /** Moves there, lets the programs see the pointer, clicks, and settles. */
    public void click(Click click, int x, int y) {
        throw new UnsupportedOperationException("no built-in system");
    }

    /** The same, counting from the top left of that window's work area. */
    public void click(Click click, int x, int y, String window) {
        throw new UnsupportedOperationException("no built-in system");
    }

    /** Presses the left button at one place, releases it at the other, and settles. */
    public void drag(int fromX, int fromY, int toX, int toY) {
        throw new UnsupportedOperationException("no built-in system");
    }

    /** Strikes a key such as {@code "Space"} or {@code "Ctrl+C"}, and settles. */
    public void key(String keys) {
        throw new UnsupportedOperationException("no built-in system");
    }

    public void key(Chord chord) {
        throw new UnsupportedOperationException("no built-in system");
    }

    /** Types as on the US keyboard, where a line feed is Return, and settles. */
    public void type(String text) {
        throw new UnsupportedOperationException("no built-in system");
    }

    /** Ends when the guest's pointer has arrived, or with a notice if it does not follow the mouse. */
    public void move(int x, int y) {
        throw new UnsupportedOperationException("no built-in system");
    }

    /** Takes no time, like the next three: the packet crosses to the guest as frames run. */
    public void press(MouseButton button) {
        throw new UnsupportedOperationException("no built-in system");
    }

    public void release(MouseButton button) {
        throw new UnsupportedOperationException("no built-in system");
    }

    public void keyDown(Key key) {
        throw new UnsupportedOperationException("no built-in system");
    }

    public void keyUp(Key key) {
        throw new UnsupportedOperationException("no built-in system");
    }

    public void waitFrames(long count) {
        throw new UnsupportedOperationException("no built-in system");
    }

    /** Runs whole frames until that much emulated time has passed. */
    public void waitFor(Duration time) {
        throw new UnsupportedOperationException("no built-in system");
    }

    /** Runs until the input has arrived and every program waits or only polls; briefly, if the guest never rests. */
    public void settle() {
        throw new UnsupportedOperationException("no built-in system");
    }

    /** Runs until this is part of a string on the screen, for at most 30 seconds, like the next three. */
    public void expectText(String text) {
        throw new UnsupportedOperationException("no built-in system");
    }

    public void expectNoText(String text) {
        throw new UnsupportedOperationException("no built-in system");
    }

    public void expectWindow(String title) {
        throw new UnsupportedOperationException("no built-in system");
    }

    public void expectNoWindow(String title) {
        throw new UnsupportedOperationException("no built-in system");
    }

    /** Compares the next frame with a picture. If they differ, that frame and the difference go into {@code out}. */
    public void expectScreen(Path picture, Path out) {
        throw new UnsupportedOperationException("no built-in system");
    }

    /** Runs the next frame and returns its picture. */
    public Frame screenshot() {
        throw new UnsupportedOperationException("no built-in system");
    }

    /** The same, into a PNG file. */
    public void screenshot(Path file) {
        throw new UnsupportedOperationException("no built-in system");
    }

    /** The strings that can be read on the screen, from the top. */
    public List<String> text() {
        throw new UnsupportedOperationException("no built-in system");
    }

    /** The open windows, the top one first. */
    public List<WindowView> windows() {
        throw new UnsupportedOperationException("no built-in system");
    }

    public Point pointer() {
        throw new UnsupportedOperationException("no built-in system");
    }

    public Resolution resolution() {
        throw new UnsupportedOperationException("no built-in system");
    }

    /** How many frames have run since it was switched on. */
    public long frames() {
        throw new UnsupportedOperationException("no built-in system");
    }

    /** The options that it was booted with, and the defaults that filled their gaps. */
    public MachineOptions options() {
        throw new UnsupportedOperationException("no built-in system");
    }

    /** Ends the log and saves the disks as the options ask. */
    @Override
    public void close() {
        throw new UnsupportedOperationException("no built-in system");
    }
}
