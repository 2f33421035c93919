package facet.launcher.window;

import facet.hardware.ikbd.JoystickSwitch;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLKeycode;

/** Joins the cursor keys and any game pads into one joystick. A switch is closed while anything holds it. */
final class HostJoystick {
    /** Of a stick's range of 32,767 each way. */
    private static final int DEAD_ZONE = 14_000;

    private enum Kind {
        KEY,
        BUTTON,
        AXIS
    }

    private record Source(Kind kind, int pad, int number) {}

    private final BiConsumer<JoystickSwitch, Boolean> guest;
    private final Map<Source, JoystickSwitch> held = new HashMap<>();
    private final Set<JoystickSwitch> closed = EnumSet.noneOf(JoystickSwitch.class);

    HostJoystick(BiConsumer<JoystickSwitch, Boolean> guest) {
        this.guest = guest;
    }

    /** Returns whether the key is one of the joystick's. */
    boolean key(int keycode, boolean down) {
        JoystickSwitch which =
                switch (keycode) {
                    case SDLKeycode.SDLK_UP -> JoystickSwitch.UP;
                    case SDLKeycode.SDLK_DOWN -> JoystickSwitch.DOWN;
                    case SDLKeycode.SDLK_LEFT -> JoystickSwitch.LEFT;
                    case SDLKeycode.SDLK_RIGHT -> JoystickSwitch.RIGHT;
                    case SDLKeycode.SDLK_LCTRL, SDLKeycode.SDLK_RCTRL -> JoystickSwitch.FIRE;
                    default -> null;
                };
        set(new Source(Kind.KEY, 0, keycode), down ? which : null);
        return which != null;
    }

    void button(int pad, int button, boolean down) {
        JoystickSwitch which =
                switch (button) {
                    case SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP -> JoystickSwitch.UP;
                    case SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN -> JoystickSwitch.DOWN;
                    case SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT -> JoystickSwitch.LEFT;
                    case SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT -> JoystickSwitch.RIGHT;
                    case SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH, SDLGamepad.SDL_GAMEPAD_BUTTON_EAST -> JoystickSwitch.FIRE;
                    default -> null;
                };
        set(new Source(Kind.BUTTON, pad, button), down ? which : null);
    }

    void axis(int pad, int axis, int value) {
        JoystickSwitch which =
                switch (axis) {
                    case SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX -> value < 0 ? JoystickSwitch.LEFT : JoystickSwitch.RIGHT;
                    case SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY -> value < 0 ? JoystickSwitch.UP : JoystickSwitch.DOWN;
                    default -> null;
                };
        set(new Source(Kind.AXIS, pad, axis), Math.abs(value) > DEAD_ZONE ? which : null);
    }

    void unplug(int pad) {
        held.keySet().removeIf(source -> source.kind != Kind.KEY && source.pad == pad);
        update();
    }

    void releaseAll() {
        held.clear();
        update();
    }

    private void set(Source source, @Nullable JoystickSwitch which) {
        if (which == null) {
            held.remove(source);
        } else {
            held.put(source, which);
        }
        update();
    }

    /** Releases come first, so that a stick that is flung across is never on both sides. */
    private void update() {
        for (JoystickSwitch which : JoystickSwitch.values()) {
            if (!held.containsValue(which) && closed.remove(which)) {
                guest.accept(which, false);
            }
        }
        for (JoystickSwitch which : held.values()) {
            if (closed.add(which)) {
                guest.accept(which, true);
            }
        }
    }
}
