package facet.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH;
import static org.lwjgl.sdl.SDLKeycode.SDLK_A;
import static org.lwjgl.sdl.SDLKeycode.SDLK_RCTRL;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class HostJoystickTest {
    private final List<String> changes = new ArrayList<>();
    private final HostJoystick joystick = new HostJoystick((which, down) -> changes.add((down ? "+" : "-") + which));

    @Test
    void aStickHasADeadZoneAndIsNeverOnBothSides() {
        for (int value : new int[] {3000, -32768, 32767, 0}) {
            joystick.axis(1, SDL_GAMEPAD_AXIS_LEFTY, value);
        }
        assertThat(changes).containsExactly("+UP", "-UP", "+DOWN", "-DOWN");
    }

    @Test
    void aSwitchOpensWhenTheLastHolderLetsGoOrIsUnplugged() {
        assertThat(joystick.key(SDLK_A, true)).isFalse();
        joystick.key(SDLK_RCTRL, true);
        joystick.button(7, SDL_GAMEPAD_BUTTON_SOUTH, true, false);
        joystick.key(SDLK_RCTRL, false);
        assertThat(changes).containsExactly("+FIRE_A");

        joystick.unplug(7);
        assertThat(changes).containsExactly("+FIRE_A", "-FIRE_A");
    }
}
