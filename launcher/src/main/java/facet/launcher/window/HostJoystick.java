package facet.launcher.window;

import facet.hardware.input.JoypadButton;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLKeycode;

/**
 * Joins one player's keys and pads into a joypad, or a joystick with only FIRE_A. A switch is closed while anything
 * holds it.
 */
final class HostJoystick {
    /** Of a stick's range of 32,767 each way. */
    private static final int DEAD_ZONE = 14_000;

    private enum Kind {
        KEY,
        BUTTON,
        AXIS
    }

    private record Source(Kind kind, int pad, int number) {}

    private final BiConsumer<JoypadButton, Boolean> guest;
    private final Map<Source, JoypadButton> held = new HashMap<>();
    private final Set<JoypadButton> closed = EnumSet.noneOf(JoypadButton.class);

    HostJoystick(BiConsumer<JoypadButton, Boolean> guest) {
        this.guest = guest;
    }

    /** Returns whether the key is one of the joystick's. */
    boolean key(int keycode, boolean down) {
        JoypadButton which =
                switch (keycode) {
                    case SDLKeycode.SDLK_UP -> JoypadButton.UP;
                    case SDLKeycode.SDLK_DOWN -> JoypadButton.DOWN;
                    case SDLKeycode.SDLK_LEFT -> JoypadButton.LEFT;
                    case SDLKeycode.SDLK_RIGHT -> JoypadButton.RIGHT;
                    case SDLKeycode.SDLK_LCTRL, SDLKeycode.SDLK_RCTRL -> JoypadButton.FIRE_A;
                    default -> null;
                };
        set(new Source(Kind.KEY, 0, keycode), down ? which : null);
        return which != null;
    }

    void button(int pad, int button, boolean down, boolean joypad) {
        JoypadButton which =
                switch (button) {
                    case SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP -> JoypadButton.UP;
                    case SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN -> JoypadButton.DOWN;
                    case SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT -> JoypadButton.LEFT;
                    case SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT -> JoypadButton.RIGHT;
                    case SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH -> JoypadButton.FIRE_A;
                    case SDLGamepad.SDL_GAMEPAD_BUTTON_EAST -> joypad ? JoypadButton.FIRE_B : JoypadButton.FIRE_A;
                    case SDLGamepad.SDL_GAMEPAD_BUTTON_WEST -> joypad ? JoypadButton.FIRE_C : null;
                    case SDLGamepad.SDL_GAMEPAD_BUTTON_START -> joypad ? JoypadButton.PAUSE : null;
                    case SDLGamepad.SDL_GAMEPAD_BUTTON_BACK -> joypad ? JoypadButton.OPTION : null;
                    default -> null;
                };
        set(new Source(Kind.BUTTON, pad, button), down ? which : null);
    }

    void axis(int pad, int axis, int value) {
        JoypadButton which =
                switch (axis) {
                    case SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX -> value < 0 ? JoypadButton.LEFT : JoypadButton.RIGHT;
                    case SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY -> value < 0 ? JoypadButton.UP : JoypadButton.DOWN;
                    default -> null;
                };
        set(new Source(Kind.AXIS, pad, axis), isPushed(axis, value) ? which : null);
    }

    static boolean isPushed(int axis, int value) {
        return (axis == SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX || axis == SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY)
                && Math.abs(value) > DEAD_ZONE;
    }

    void unplug(int pad) {
        held.keySet().removeIf(source -> source.kind != Kind.KEY && source.pad == pad);
        update();
    }

    void releaseAll() {
        held.clear();
        update();
    }

    private void set(Source source, @Nullable JoypadButton which) {
        if (which == null) {
            held.remove(source);
        } else {
            held.put(source, which);
        }
        update();
    }

    /** Releases come first, so that a stick that is flung across is never on both sides. */
    private void update() {
        for (JoypadButton which : JoypadButton.values()) {
            if (!held.containsValue(which) && closed.remove(which)) {
                guest.accept(which, false);
            }
        }
        for (JoypadButton which : held.values()) {
            if (closed.add(which)) {
                guest.accept(which, true);
            }
        }
    }
}
