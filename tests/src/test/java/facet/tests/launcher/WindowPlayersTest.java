package facet.tests.launcher;

import static facet.tests.launcher.FacetWindow.WHOLE;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTY;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_EAST;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH;

import facet.automation.AtariSt;
import facet.automation.Host;
import facet.automation.options.MachineOptions;
import facet.hardware.model.Model;
import facet.tests.LivePrograms;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two players in a real window, with SDL's virtual pads. The recording tells what the guest got. */
class WindowPlayersTest {
    @TempDir
    private Path folder;

    private FacetWindow window;
    private Path script;

    @Test
    void padsKeysAndHotKeysBecomeStepsThatReplay() throws Exception {
        script = folder.resolve("play.script");
        Path disk = LivePrograms.disk(folder.resolve("one.st"));
        LivePrograms.disk(folder.resolve("two.st"));
        Path set = Files.writeString(folder.resolve("set.m3u"), "one.st\ntwo.st");
        ProcessBuilder facet = Facet.processOf(VirtualPads.class, "--machine", "ste", "--record", script, set);
        try (FacetWindow opened = new FacetWindow(folder, facet);
                AtariSt twin =
                        AtariSt.boot(MachineOptions.NONE.withModel(Model.STE).withMedium(disk), Host.headless())) {
            window = opened;
            window.awaitPicture("the desktop", twin.screenshot(), WHOLE);
            playWithTwoPads();
            playWithKeysAutofireAndJoypads();

            window.xdotool("key shift+End");
            awaitStep("insert A .two.st");
            window.xdotool("key shift+F12 shift+F11");
            window.awaitTitle("Facet - set.m3u (on copies)");
            window.xdotool("key F12 q");
            window.process().finish().assertSucceeded();
        }
        Facet.run("replay", script).assertSucceeded();
    }

    private void playWithTwoPads() throws Exception {
        pad("one axis " + SDL_GAMEPAD_AXIS_LEFTX + " -32000", "joystick-press left");
        tap("two", SDL_GAMEPAD_BUTTON_DPAD_UP, "joystick-press 0 up");
        tap("two", SDL_GAMEPAD_BUTTON_EAST, "joystick-press 0 fire");
        pad("one axis " + SDL_GAMEPAD_AXIS_LEFTX + " 0", "joystick-release left");
        tap("one", SDL_GAMEPAD_BUTTON_NORTH, "key-down Space");
        tap("one", SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER, "press right");
        pad("one axis " + SDL_GAMEPAD_AXIS_RIGHTY + " 32767", "move-by 0 8");
        pad("one axis " + SDL_GAMEPAD_AXIS_RIGHTY + " 0", "");
    }

    private void playWithKeysAutofireAndJoypads() throws Exception {
        window.xdotool("key F12 t 2 a Escape Right");
        awaitStep("joystick-press 0 right");
        tap("one", SDL_GAMEPAD_BUTTON_SOUTH, "(joystick-press fire for 3 frames\\s+wait 3 frames\\s+){3}");
        window.xdotool("key F12 t p Escape Left");
        awaitStep("joypad-press B left");
        tap("one", SDL_GAMEPAD_BUTTON_EAST, "joypad-press fire-b");
    }

    private void tap(String pad, int button, String step) throws Exception {
        pad(pad + " button " + button + " 1", step);
        pad(pad + " button " + button + " 0", "");
    }

    private void pad(String line, String step) throws Exception {
        OutputStream hands = window.process().process().getOutputStream();
        hands.write((line + "\n").getBytes(StandardCharsets.UTF_8));
        hands.flush();
        awaitStep(step);
    }

    private void awaitStep(String pattern) throws Exception {
        String anywhere = "(?s).*" + pattern + ".*";
        window.process()
                .await(
                        pattern,
                        () -> Files.exists(script) && Files.readString(script).matches(anywhere));
    }
}
