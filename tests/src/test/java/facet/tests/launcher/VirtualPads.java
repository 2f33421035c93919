package facet.tests.launcher;

import facet.launcher.Main;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.JNI;

/** Facet with SDL's virtual game pads. Lines on standard input work them: {@code PAD button|axis NUMBER VALUE}. */
final class VirtualPads {
    private static final Map<String, Long> PADS = new HashMap<>();

    private VirtualPads() {}

    public static void main(String[] arguments) {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        Thread hands = new Thread(() -> in.lines().forEach(line -> work(line.split(" ", -1))));
        hands.setDaemon(true);
        hands.start();
        Main.main(arguments);
    }

    private static void work(String[] words) {
        long pad = PADS.computeIfAbsent(words[0], name -> attach());
        if (words[1].equals("axis")) {
            SDLJoystick.SDL_SetJoystickVirtualAxis(pad, Integer.parseInt(words[2]), Short.parseShort(words[3]));
        } else {
            SDLJoystick.SDL_SetJoystickVirtualButton(pad, Integer.parseInt(words[2]), words[3].equals("1"));
        }
    }

    private static long attach() {
        SDL_VirtualJoystickDesc pad = SDL_VirtualJoystickDesc.calloc()
                .version(SDL_VirtualJoystickDesc.SIZEOF)
                .type((short) SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD)
                .naxes((short) SDLGamepad.SDL_GAMEPAD_AXIS_COUNT)
                .nbuttons((short) SDLGamepad.SDL_GAMEPAD_BUTTON_COUNT);
        // LWJGL's own method insists on callbacks that SDL does not need.
        int id = JNI.invokePI(pad.address(), SDLJoystick.Functions.AttachVirtualJoystick);
        // Facet is to see the first press, so it must have opened the pad.
        while (SDLGamepad.SDL_GetGamepadFromID(id) == 0) {
            Thread.onSpinWait();
        }
        return SDLJoystick.SDL_OpenJoystick(id);
    }
}
