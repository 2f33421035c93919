package facet.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLKeycode.SDLK_CAPSLOCK;
import static org.lwjgl.sdl.SDLKeycode.SDLK_KP_7;
import static org.lwjgl.sdl.SDLKeycode.SDLK_LALT;
import static org.lwjgl.sdl.SDLKeycode.SDLK_LCTRL;
import static org.lwjgl.sdl.SDLKeycode.SDLK_LGUI;
import static org.lwjgl.sdl.SDLKeycode.SDLK_LSHIFT;
import static org.lwjgl.sdl.SDLKeycode.SDLK_PAGEDOWN;
import static org.lwjgl.sdl.SDLKeycode.SDLK_PAGEUP;
import static org.lwjgl.sdl.SDLKeycode.SDLK_RALT;
import static org.lwjgl.sdl.SDLKeycode.SDLK_RCTRL;
import static org.lwjgl.sdl.SDLKeycode.SDLK_RSHIFT;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Each host key is named by its keycode, which serves as its scancode too. */
class HostKeyboardTest {
    private final List<String> guest = new ArrayList<>();
    private final HostKeyboard keyboard = new HostKeyboard((key, down) -> guest.add((down ? "+" : "-") + key));

    private void down(int key) {
        keyboard.keyDown(key, key);
    }

    private void up(int key) {
        keyboard.keyUp(key, key);
    }

    private void tap(int key, String text) {
        down(key);
        if (!text.isEmpty()) {
            keyboard.text(text);
        }
        up(key);
    }

    private void assertGuestSaw(String keys) {
        assertThat(String.join(" ", guest)).isEqualTo(keys);
    }

    @Test
    void aKeyStaysDownThroughTheHostsAutoRepeat() {
        down('a');
        keyboard.text("a");
        keyboard.text("a");
        assertGuestSaw("+A");
        up('a');
        assertGuestSaw("+A -A");
    }

    @Test
    void shiftIsLiftedForAGermanSlash() {
        down(SDLK_RSHIFT);
        tap('7', "/");
        up(SDLK_RSHIFT);
        assertGuestSaw("+RIGHT_SHIFT -RIGHT_SHIFT +SLASH -SLASH +RIGHT_SHIFT -RIGHT_SHIFT");
    }

    @Test
    void shiftIsAddedForAnAltGrCharacter() {
        down(SDLK_RALT);
        tap('q', "@");
        up(SDLK_RALT);
        assertGuestSaw("+LEFT_SHIFT +DIGIT_2 -DIGIT_2 -LEFT_SHIFT");
    }

    @Test
    void capsLockActsOnTheHostAlone() {
        tap(SDLK_CAPSLOCK, "");
        tap('a', "A");
        assertGuestSaw("+LEFT_SHIFT +A -A -LEFT_SHIFT");
    }

    @Test
    void overlappingKeysEachGetTheirOwnShift() {
        down('+');
        keyboard.text("+");
        tap('a', "a");
        up('+');
        assertGuestSaw("+LEFT_SHIFT +EQUALS -LEFT_SHIFT +A -A -EQUALS");
    }

    @Test
    void shortcutsGoByTheKeysCap() {
        down(SDLK_LALT);
        tap('z', "z");
        up(SDLK_LALT);
        down(SDLK_RCTRL);
        tap('c', "");
        assertGuestSaw("+ALTERNATE +Z -Z -ALTERNATE +CONTROL +C -C");
    }

    @Test
    void theKeypadAndTheKeysThatHostsLackHaveTheirOwnCodes() {
        tap(SDLK_KP_7, "7");
        tap(SDLK_PAGEUP, "");
        tap(SDLK_PAGEDOWN, "");
        assertGuestSaw("+KEYPAD_7 -KEYPAD_7 +HELP -HELP +UNDO -UNDO");
    }

    @Test
    void textWithoutAKeyIsTypedWhole() {
        keyboard.text("o\u20aco");
        assertGuestSaw("+O -O +O -O");
    }

    @Test
    void theHostsOwnShortcutsAreLeftAlone() {
        down(SDLK_LGUI);
        tap('m', "m");
        up(SDLK_LGUI);
        tap('n', "n");
        assertGuestSaw("+N -N");
    }

    @Test
    void nothingSticksOnceFocusIsLost() {
        int[] keys = {SDLK_LSHIFT, SDLK_RSHIFT, SDLK_LCTRL, SDLK_RCTRL, SDLK_LALT, SDLK_LGUI, SDLK_KP_7, 'a', '2'};
        String[] texts = {"a", "A", "2", "@", "ab"};
        Random random = new Random(1);
        for (int round = 0; round < 500; round++) {
            for (int event = 0; event < 12; event++) {
                switch (random.nextInt(3)) {
                    case 0 -> down(keys[random.nextInt(keys.length)]);
                    case 1 -> up(keys[random.nextInt(keys.length)]);
                    default -> keyboard.text(texts[random.nextInt(texts.length)]);
                }
            }
            keyboard.releaseAll();
            assertThat(keysOf("-")).isEqualTo(keysOf("+"));
            guest.clear();
        }
    }

    private List<String> keysOf(String sign) {
        return guest.stream()
                .filter(event -> event.startsWith(sign))
                .map(event -> event.substring(1))
                .sorted()
                .toList();
    }
}
