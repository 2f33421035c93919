package facet.launcher.window;

import static org.lwjgl.sdl.SDLKeycode.SDLK_LGUI;
import static org.lwjgl.sdl.SDLKeycode.SDLK_LSHIFT;
import static org.lwjgl.sdl.SDLKeycode.SDLK_RGUI;
import static org.lwjgl.sdl.SDLKeycode.SDLK_RSHIFT;

import facet.hardware.ikbd.Key;
import facet.tos.keyboard.KeyTable;
import facet.tos.keyboard.Keystroke;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Turns the host's key and text events into ST keys, so that the guest gets the character typed on any layout.
 *
 * <p>A key that types a character does nothing until the host says which. Then the ST key for that character goes down,
 * with Shift as the ST needs it, and stays down as long as the host's key. Host keys are told apart by their SDL
 * scancode, which unlike their keycode cannot change while they are held.
 */
final class HostKeyboard {
    private static final int NONE = -1;

    private final BiConsumer<Key, Boolean> guest;
    private final Map<Integer, Key> held = new HashMap<>();
    private final EnumSet<Key> downInGuest = EnumSet.noneOf(Key.class);

    /** The last key pressed, if its text is still to come. */
    private int awaitingText = NONE;
    /** The last key pressed, if it is dealt with: further text is its echo or the host's auto-repeat. */
    private int silenced = NONE;
    /** The last key pressed, if it typed a character, which then decides the state of Shift. */
    private int typing = NONE;

    private boolean typingShifted;
    private boolean commandHeld;

    /** {@code guest} is told of each ST key that goes down (true) or up. */
    HostKeyboard(BiConsumer<Key, Boolean> guest) {
        this.guest = guest;
    }

    /** A first press, not a repeat. The keycode is what the host's layout has on that key, unshifted. */
    void keyDown(int scancode, int keycode) {
        commandHeld |= keycode == SDLK_LGUI || keycode == SDLK_RGUI;
        if (commandHeld) {
            return;
        }
        Key key = keyWithoutText(keycode);
        if (key == null) {
            awaitingText = scancode;
            silenced = NONE;
            return;
        }
        if (!isModifier(key)) {
            awaitingText = NONE;
            silenced = scancode;
            typing = NONE;
        }
        held.put(scancode, key);
        update();
    }

    /** A press that the window has taken for itself, whose text is not the guest's either. */
    void ignore(int scancode) {
        awaitingText = NONE;
        silenced = scancode;
    }

    void keyUp(int scancode, int keycode) {
        commandHeld &= keycode != SDLK_LGUI && keycode != SDLK_RGUI;
        awaitingText = awaitingText == scancode ? NONE : awaitingText;
        silenced = silenced == scancode ? NONE : silenced;
        typing = typing == scancode ? NONE : typing;
        held.remove(scancode);
        update();
    }

    /** Characters that the ST's keyboard lacks are dropped. */
    void text(String text) {
        if (silenced != NONE || commandHeld) {
            return;
        }
        int scancode = awaitingText;
        awaitingText = NONE;
        silenced = scancode;
        for (int i = 0; i < text.length(); i++) {
            Keystroke stroke = KeyTable.US.strokeFor(text.charAt(i));
            if (stroke != null) {
                // Text from an input method, or before the last character of a composition, has no key to hold it.
                type(stroke, scancode, scancode != NONE && i == text.length() - 1);
            }
        }
    }

    void releaseAll() {
        held.clear();
        awaitingText = NONE;
        silenced = NONE;
        typing = NONE;
        commandHeld = false;
        update();
    }

    private @Nullable Key keyWithoutText(int keycode) {
        if (keycode == SDLK_LSHIFT || keycode == SDLK_RSHIFT) {
            return keycode == SDLK_LSHIFT ? Key.LEFT_SHIFT : Key.RIGHT_SHIFT;
        }
        Key special = SpecialKeys.of(keycode);
        if (special != null || !(held.containsValue(Key.CONTROL) || held.containsValue(Key.ALTERNATE))) {
            return special;
        }
        // A shortcut types no text, so it goes by the character on the key's cap.
        Keystroke stroke = Character.isBmpCodePoint(keycode) ? KeyTable.US.strokeFor((char) keycode) : null;
        return stroke == null ? null : stroke.key();
    }

    private void type(Keystroke stroke, int scancode, boolean hold) {
        // Two host keys may share one ST key, which must come up before it can type again.
        held.values().removeIf(key -> key == stroke.key());
        set(stroke.key(), false);
        if (hold) {
            held.put(scancode, stroke.key());
            typing = scancode;
            typingShifted = stroke.shift();
        } else {
            updateShift(stroke.shift());
            set(stroke.key(), true);
        }
        update();
    }

    /** Brings the guest in line with the held keys: releases first, then Shift, then presses. */
    private void update() {
        for (Key key : EnumSet.copyOf(downInGuest)) {
            if (!isShift(key) && !held.containsValue(key)) {
                set(key, false);
            }
        }
        updateShift(typing == NONE ? isShiftHeld() : typingShifted);
        for (Key key : held.values()) {
            if (!isShift(key)) {
                set(key, true);
            }
        }
    }

    private void updateShift(boolean shifted) {
        set(Key.LEFT_SHIFT, shifted && (held.containsValue(Key.LEFT_SHIFT) || !isShiftHeld()));
        set(Key.RIGHT_SHIFT, shifted && held.containsValue(Key.RIGHT_SHIFT));
    }

    private void set(Key key, boolean down) {
        if (down ? downInGuest.add(key) : downInGuest.remove(key)) {
            guest.accept(key, down);
        }
    }

    private boolean isShiftHeld() {
        return held.containsValue(Key.LEFT_SHIFT) || held.containsValue(Key.RIGHT_SHIFT);
    }

    private static boolean isShift(Key key) {
        return key == Key.LEFT_SHIFT || key == Key.RIGHT_SHIFT;
    }

    private static boolean isModifier(Key key) {
        return isShift(key) || key == Key.CONTROL || key == Key.ALTERNATE;
    }
}
