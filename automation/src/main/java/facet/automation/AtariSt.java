package facet.automation;

import facet.automation.error.BadInputException;
import facet.automation.error.ExpectationFailedException;
import facet.automation.error.GuestCrashException;
import facet.automation.keyboard.Chord;
import facet.automation.locate.Target;
import facet.automation.media.RunFiles;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.outline.Outline;
import facet.automation.screen.Picture;
import facet.automation.screen.Scene;
import facet.automation.snapshot.Snapshot;
import facet.automation.snapshot.SnapshotOptions;
import facet.gem.aes.window.WindowView;
import facet.gem.geometry.Point;
import facet.hardware.ikbd.JoystickSwitch;
import facet.hardware.ikbd.Key;
import facet.hardware.ikbd.MouseButton;
import facet.hardware.video.Frame;
import facet.hardware.video.Resolution;
import facet.state.State;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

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
 * used, or {@link RunStoppedException}. A step that fails lets go of what it has pressed. A file or position that
 * cannot be used is a {@link BadInputException}, and something that is looked for in vain is an
 * {@link ExpectationFailedException}.
 */
public final class AtariSt implements AutoCloseable {
    /** How long a click or key is held, and the time between the clicks of a double click. */
    public static final int HOLD_FRAMES = 3;

    private static final String STEPS_SECTION = "steps";

    private Machine machine;
    private Settler settler;
    private Mouse mouse;
    private Expectations expectations;
    private Locator locator;
    private Devices devices;
    private boolean needsFinish = true;

    private AtariSt(Machine machine) {
        attach(machine);
    }

    /** Restoring a snapshot replaces the machine, and with it all that works it. */
    private void attach(Machine next) {
        machine = next;
        settler = new Settler(machine);
        mouse = new Mouse(machine, settler);
        expectations = new Expectations(machine);
        locator = new Locator(machine, expectations);
        devices = new Devices(machine, settler);
    }

    /** Switches a headless machine on and runs it until it has settled, or goes on from the options' snapshot. */
    public static AtariSt boot(MachineOptions options) {
        return boot(options, Host.headless());
    }

    public static AtariSt boot(MachineOptions options, Host host) {
        return boot(options, host, new RunFiles());
    }

    /** The same, for a caller that has files of its own, which the machine's outputs must spare. */
    public static AtariSt boot(MachineOptions asked, Host host, RunFiles files) {
        MachineOptions options = SnapshotOptions.liftFromMedia(asked);
        if (options.snapshot().isPresent()) {
            Snapshot snapshot = SnapshotOptions.read(options, files, host.notices());
            return resume(snapshot, Machine.resume(snapshot, options, host, files));
        }
        return start(Machine.switchOn(Blueprint.of(options, host, files), host, files));
    }

    /** A new headless machine that goes on from the snapshot. */
    public static AtariSt resume(Snapshot snapshot) {
        return resume(snapshot, MachineOptions.NONE, Host.headless());
    }

    /** The same; only the outputs of the options count, such as a log. */
    public static AtariSt resume(Snapshot snapshot, MachineOptions outputs, Host host) {
        SnapshotOptions.warnOfUnused(outputs, snapshot, host.notices());
        return resume(snapshot, Machine.resume(snapshot, outputs, host, new RunFiles()));
    }

    private static AtariSt resume(Snapshot snapshot, Machine machine) {
        AtariSt st = new AtariSt(machine);
        snapshot.restore(STEPS_SECTION, st::exchange);
        return st;
    }

    /** Boots the built-in system on the disks as they are laid out for the ROM that the options name. */
    public static AtariSt bootTwin(MachineOptions options, Host host, RunFiles files) {
        if (SnapshotOptions.liftFromMedia(options).snapshot().isPresent()) {
            throw new BadInputException("--snapshot holds one system, so it cannot start a comparison of two");
        }
        return start(Machine.switchOn(Blueprint.of(options, host, files).withoutRom(), host, files));
    }

    private static AtariSt start(Machine machine) {
        AtariSt st = new AtariSt(machine);
        try {
            st.settler.awaitStartUp();
            st.settle();
            return st;
        } catch (RuntimeException failure) {
            try {
                machine.close();
            } catch (BadInputException another) {
                failure.addSuppressed(another);
            }
            throw failure;
        }
    }

    /** Picks a menu entry with the pointer, and settles. {@code "Desk"} always names the first title. */
    public void menu(String title, String entry) {
        new MenuPicker(machine, mouse, settler, expectations).pick(title, entry);
    }

    public void click(int x, int y) {
        click(Target.at(x, y));
    }

    /** Clicks the button, icon, field, file or other text that reads so. */
    public void click(String label) {
        click(Target.label(label));
    }

    public void click(Target target) {
        click(Click.SINGLE, target);
    }

    /** Waits for the target, moves there, lets the programs see the pointer, clicks, and settles. */
    public void click(Click click, Target target) {
        mouse.click(click, locator.find(target));
    }

    public void doubleClick(int x, int y) {
        click(Click.DOUBLE, Target.at(x, y));
    }

    public void doubleClick(String label) {
        click(Click.DOUBLE, Target.label(label));
    }

    public void rightClick(int x, int y) {
        click(Click.RIGHT, Target.at(x, y));
    }

    public void drag(int fromX, int fromY, int toX, int toY) {
        drag(Target.at(fromX, fromY), Target.at(toX, toY));
    }

    /** Presses the left button at one place, releases it at the other, and settles. */
    public void drag(Target from, Target to) {
        mouse.drag(locator.find(from), locator.find(to));
    }

    /** The same, over that distance. */
    public void dragBy(Target from, int dx, int dy) {
        Point start = locator.find(from);
        mouse.drag(start, new Point(start.x() + dx, start.y() + dy));
    }

    /** Waits for the target, and returns the pixel that a click on it would hit. */
    public Point locate(Target target) {
        return locator.find(target);
    }

    /** Strikes a key such as {@code "Space"} or {@code "Ctrl+C"}, and settles. */
    public void key(String keys) {
        key(Chord.parse(keys));
    }

    public void key(Chord chord) {
        strike(chord);
        settle();
    }

    /** Types as on the US keyboard, where a line feed is Return, and settles. */
    public void type(String text) {
        for (Chord chord : Chord.typing(text)) {
            strike(chord);
            // The guest's keyboard buffer is small, and a program may be slow to empty it.
            settler.letProgramsReact();
        }
        settle();
    }

    /** Ends when the guest's pointer has arrived, or with a notice if it does not follow the mouse. */
    public void move(int x, int y) {
        settler.noteInput();
        mouse.move(new Point(x, y));
    }

    /** Rolls the mouse by that much, for a game that keeps a pointer of its own. Takes no time. */
    public void moveBy(int dx, int dy) {
        settler.noteInput();
        machine.ikbd().moveMouse(dx, dy);
    }

    /** Takes no time, like the next three: the packet crosses to the guest as frames run. */
    public void press(MouseButton button) {
        settler.noteInput();
        mouse.setButton(button, true);
    }

    public void release(MouseButton button) {
        settler.noteInput();
        mouse.setButton(button, false);
    }

    public void keyDown(Key key) {
        settler.noteInput();
        machine.ikbd().setKey(key.scancode(), true);
    }

    public void keyUp(Key key) {
        settler.noteInput();
        machine.ikbd().setKey(key.scancode(), false);
    }

    /** Pushes the joystick in port 0 or 1 for a moment, and settles. Most games use port 1. */
    public void joystick(int port, Set<JoystickSwitch> switches) {
        devices.pushJoystick(port, switches);
    }

    /** Closes or opens those switches, and takes no time. */
    public void setJoystick(int port, Set<JoystickSwitch> switches, boolean down) {
        settler.noteInput();
        devices.setJoystick(port, switches, down);
    }

    /** Puts a disk image into drive A or B in place of any other, and settles. */
    public void insert(char drive, Path image) {
        devices.insert(drive, image);
    }

    public void eject(char drive) {
        devices.eject(drive);
    }

    /** Presses the reset button, and runs until the machine has started again and settled. */
    public void reset() {
        devices.reset();
    }

    public void waitFrames(long count) {
        machine.runFrames(count);
    }

    /** Runs whole frames until that much emulated time has passed. */
    public void waitFor(Duration time) {
        machine.runFor(time);
    }

    /** Runs until the input has arrived and every program waits or only polls; briefly, if the guest never rests. */
    public void settle() {
        settler.settle();
    }

    /** Whether every program waits or only polls, with no input since the machine last settled. */
    public boolean isSettled() {
        return settler.isSettled();
    }

    /** Runs until this is part of a string on the screen, for at most 30 seconds, like the next three. */
    public void expectText(String text) {
        expectations.text(text, true);
    }

    public void expectNoText(String text) {
        expectations.text(text, false);
    }

    public void expectWindow(String title) {
        expectations.window(title, true);
    }

    public void expectNoWindow(String title) {
        expectations.window(title, false);
    }

    /** Compares the next frame with a picture. If they differ, that frame and the difference go into {@code out}. */
    public void expectScreen(Path picture, Path out) {
        expectations.screen(picture, out);
    }

    /** Runs the next frame and returns its picture. */
    public Frame screenshot() {
        return machine.renderFrame();
    }

    /** The same, into a PNG file. */
    public void screenshot(Path file) {
        machine.files().save(Picture.of(screenshot()), file);
    }

    /** Runs the next frame and returns it in a form that can be compared with another system's. */
    public Scene scene() {
        return machine.guest().scene(Picture.of(screenshot()));
    }

    /** The same, and its picture goes into a PNG file. */
    public Scene scene(Path file) {
        Scene scene = scene();
        machine.files().save(scene.picture(), file);
        return scene;
    }

    /** The strings that can be read on the screen, from the top. */
    public List<String> text() {
        return machine.guest().text();
    }

    /** The menus, windows, dialogs and strings that are on the screen. */
    public Outline outline() {
        return machine.guest()
                .origin()
                .guard(() -> Outline.of(machine.system(), machine.guest().spans()));
    }

    /** The same, into a file: as JSON if its name ends in ".json", and otherwise as text. */
    public void describe(Path file) {
        boolean json = file.toString().toLowerCase(Locale.ROOT).endsWith(".json");
        machine.files().save(json ? outline().toJson() : outline().toText(), file);
    }

    /** What has been printed on the console, escape sequences and all: at least the last million characters. */
    public String console() {
        return machine.guest().console().text();
    }

    /** The lines of {@code --log} so far, or else those of {@code --vdi-log}. A call that waits is not yet there. */
    public List<String> calls() {
        return machine.calls();
    }

    /** The open windows, the top one first. */
    public List<WindowView> windows() {
        return machine.system().windows();
    }

    public Point pointer() {
        return machine.system().pointer();
    }

    public Resolution resolution() {
        return machine.resolution();
    }

    /** How many frames have run since it was switched on. */
    public long frames() {
        return machine.frames();
    }

    /** The options that it was booted with, and the defaults that filled their gaps. */
    public MachineOptions options() {
        return machine.options();
    }

    /** The whole machine as it is now, with its disks. Takes no emulated time, like the next three. */
    public Snapshot snapshot() {
        return machine.guest().origin().guard(() -> machine.snapshot(Map.of(STEPS_SECTION, this::exchange)));
    }

    /** Becomes the machine of any snapshot. Logs and other outputs go on in the same files. */
    public void restore(Snapshot snapshot) {
        attach(machine.successor(snapshot));
        snapshot.restore(STEPS_SECTION, this::exchange);
    }

    public void save(Path file) {
        machine.files().save(snapshot(), file);
    }

    /** The file must have been saved with this machine's ROM, or on the built-in system if it has none. */
    public void load(Path file) {
        restore(machine.read(file));
    }

    /**
     * Throws if the run is about to fail: if the program or an accessory that the options name never starts, a program
     * that is still working crashes soon, or a test program gives a bad verdict through NatFeats, or works on without
     * one. Time passes only while a start or a verdict is awaited, or on the way to the failure. It does nothing a
     * second time, or once the guest has failed.
     */
    public void finish() {
        if (needsFinish && !machine.guest().hasFailed()) {
            needsFinish = false;
            new Ending(machine, settler, () -> fork().machine).await();
        }
    }

    /** Makes {@link #finish} do nothing, for a run whose outcome is already known. */
    public void abandon() {
        needsFinish = false;
    }

    /** A silent copy that has no outputs and changes no file, so it need not be closed. */
    public AtariSt fork() {
        Snapshot now = snapshot();
        MachineOptions same =
                options().withoutOutputs().without(MachineOption.WRITE).without(MachineOption.CALLS);
        AtariSt copy = resume(
                now,
                Machine.resume(
                        now,
                        same,
                        Host.headless().withNotices(line -> {}),
                        machine.files().files()));
        copy.machine.guest().comesFrom(machine.guest().origin());
        copy.abandon();
        return copy;
    }

    /** {@linkplain #finish Finishes}, and then ends the log and saves the disks as asked. */
    @Override
    public void close() {
        Machine last = machine;
        try (last) {
            finish();
        } catch (RunStoppedException e) {
            // Whoever watches the run has seen enough.
        }
    }

    Machine machine() {
        return machine;
    }

    void restoreKeepingMedia(Snapshot snapshot) {
        attach(machine.rewound(snapshot));
        snapshot.restore(STEPS_SECTION, this::exchange);
    }

    private void exchange(State state) {
        settler.exchange(state);
        mouse.exchange(state);
    }

    private void strike(Chord chord) {
        List<Key> keys = chord.keys();
        keys.forEach(this::keyDown);
        try {
            waitFrames(HOLD_FRAMES);
        } finally {
            for (int i = keys.size() - 1; i >= 0; i--) {
                keyUp(keys.get(i));
            }
        }
    }
}
