package facet.launcher.window;

import facet.hardware.ikbd.Key;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDLKeycode;

/** The host keys that stand for one ST key whatever the layout: those that type no character, and the keypad. */
final class SpecialKeys {
    private SpecialKeys() {}

    /** Shift, Caps Lock and the right Alt key (AltGr) are absent: they choose which character the host types. */
    static @Nullable Key of(int keycode) {
        return switch (keycode) {
            case SDLKeycode.SDLK_LCTRL, SDLKeycode.SDLK_RCTRL -> Key.CONTROL;
            case SDLKeycode.SDLK_LALT -> Key.ALTERNATE;
            case SDLKeycode.SDLK_ESCAPE -> Key.ESCAPE;
            case SDLKeycode.SDLK_BACKSPACE -> Key.BACKSPACE;
            case SDLKeycode.SDLK_TAB -> Key.TAB;
            case SDLKeycode.SDLK_RETURN -> Key.RETURN;
            case SDLKeycode.SDLK_INSERT -> Key.INSERT;
            case SDLKeycode.SDLK_DELETE -> Key.DELETE;
            case SDLKeycode.SDLK_HOME -> Key.HOME;
            case SDLKeycode.SDLK_UP -> Key.UP;
            case SDLKeycode.SDLK_DOWN -> Key.DOWN;
            case SDLKeycode.SDLK_LEFT -> Key.LEFT;
            case SDLKeycode.SDLK_RIGHT -> Key.RIGHT;
            case SDLKeycode.SDLK_PAGEUP, SDLKeycode.SDLK_HELP -> Key.HELP;
            case SDLKeycode.SDLK_PAGEDOWN, SDLKeycode.SDLK_UNDO -> Key.UNDO;
            case SDLKeycode.SDLK_F1 -> Key.F1;
            case SDLKeycode.SDLK_F2 -> Key.F2;
            case SDLKeycode.SDLK_F3 -> Key.F3;
            case SDLKeycode.SDLK_F4 -> Key.F4;
            case SDLKeycode.SDLK_F5 -> Key.F5;
            case SDLKeycode.SDLK_F6 -> Key.F6;
            case SDLKeycode.SDLK_F7 -> Key.F7;
            case SDLKeycode.SDLK_F8 -> Key.F8;
            case SDLKeycode.SDLK_F9 -> Key.F9;
            case SDLKeycode.SDLK_F10 -> Key.F10;
            case SDLKeycode.SDLK_KP_0 -> Key.KEYPAD_0;
            case SDLKeycode.SDLK_KP_1 -> Key.KEYPAD_1;
            case SDLKeycode.SDLK_KP_2 -> Key.KEYPAD_2;
            case SDLKeycode.SDLK_KP_3 -> Key.KEYPAD_3;
            case SDLKeycode.SDLK_KP_4 -> Key.KEYPAD_4;
            case SDLKeycode.SDLK_KP_5 -> Key.KEYPAD_5;
            case SDLKeycode.SDLK_KP_6 -> Key.KEYPAD_6;
            case SDLKeycode.SDLK_KP_7 -> Key.KEYPAD_7;
            case SDLKeycode.SDLK_KP_8 -> Key.KEYPAD_8;
            case SDLKeycode.SDLK_KP_9 -> Key.KEYPAD_9;
            case SDLKeycode.SDLK_NUMLOCKCLEAR, SDLKeycode.SDLK_KP_LEFTPAREN -> Key.KEYPAD_LEFT_PAREN;
            case SDLKeycode.SDLK_SCROLLLOCK, SDLKeycode.SDLK_KP_RIGHTPAREN -> Key.KEYPAD_RIGHT_PAREN;
            case SDLKeycode.SDLK_KP_DIVIDE -> Key.KEYPAD_SLASH;
            case SDLKeycode.SDLK_KP_MULTIPLY -> Key.KEYPAD_STAR;
            case SDLKeycode.SDLK_KP_MINUS -> Key.KEYPAD_MINUS;
            case SDLKeycode.SDLK_KP_PLUS -> Key.KEYPAD_PLUS;
            case SDLKeycode.SDLK_KP_PERIOD -> Key.KEYPAD_PERIOD;
            case SDLKeycode.SDLK_KP_ENTER -> Key.KEYPAD_ENTER;
            default -> null;
        };
    }
}
