package facet.launcher.window;

import facet.automation.live.GuestInput;
import facet.hardware.ikbd.Key;
import facet.hardware.ikbd.MouseButton;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDLGamepad;

/** What any pad has besides a joystick: Space, Return, and the mouse on its right stick and shoulders. */
final class PadKeysAndMouse {
    private static final double DEAD_ZONE = 0.2;
    private static final double MOST_PIXELS_A_FRAME = 8;

    private record Control(int pad, int number) {}

    private final GuestInput guest;
    private final Map<Control, Consumer<Boolean>> held = new HashMap<>();
    private final Map<Control, Double> speeds = new HashMap<>();

    /** The fractions of a pixel that are yet to be sent. */
    private double restX;

    private double restY;

    PadKeysAndMouse(GuestInput guest) {
        this.guest = guest;
    }

    /** Returns whether the button is one of these. A {@code joypad} needs the west button for itself. */
    boolean button(int pad, int button, boolean down, boolean joypad) {
        Consumer<Boolean> action = actionOf(button, joypad);
        Control control = new Control(pad, button);
        if (action != null && (down ? held.put(control, action) == null : held.remove(control) != null)) {
            action.accept(down);
        }
        return action != null;
    }

    private @Nullable Consumer<Boolean> actionOf(int button, boolean joypad) {
        return switch (button) {
            case SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH -> down -> guest.setKey(Key.SPACE, down);
            case SDLGamepad.SDL_GAMEPAD_BUTTON_WEST -> joypad ? null : down -> guest.setKey(Key.RETURN, down);
            case SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_SHOULDER -> down -> guest.setButton(MouseButton.LEFT, down);
            case SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER -> down -> guest.setButton(MouseButton.RIGHT, down);
            default -> null;
        };
    }

    /** The speed grows with the square of the push, so that single pixels can be hit. */
    void axis(int pad, int axis, int value) {
        double push = Math.max(0, (Math.abs((double) value) / Short.MAX_VALUE - DEAD_ZONE) / (1 - DEAD_ZONE));
        speeds.put(new Control(pad, axis), Math.copySign(push * push * MOST_PIXELS_A_FRAME, value));
    }

    /** One frame's motion. */
    void roll() {
        speeds.forEach((control, speed) -> {
            restX += control.number == SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTX ? speed : 0;
            restY += control.number == SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTY ? speed : 0;
        });
        int dx = (int) restX;
        int dy = (int) restY;
        restX -= dx;
        restY -= dy;
        if (dx != 0 || dy != 0) {
            guest.moveBy(dx, dy);
        }
    }

    void unplug(int pad) {
        held.forEach((control, action) -> {
            if (control.pad == pad) {
                action.accept(false);
            }
        });
        held.keySet().removeIf(control -> control.pad == pad);
        speeds.keySet().removeIf(control -> control.pad == pad);
    }

    void releaseAll() {
        held.values().forEach(action -> action.accept(false));
        held.clear();
        speeds.clear();
    }
}
