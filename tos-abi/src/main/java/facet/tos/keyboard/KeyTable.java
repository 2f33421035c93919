package facet.tos.keyboard;

import facet.hardware.ikbd.Key;
import org.jspecify.annotations.Nullable;

/** The characters on a keyboard's keys, by scancode. */
public final class KeyTable {
    /** The length of each of KEYTAB's three tables. */
    public static final int SCANCODES = 128;

    public static final KeyTable US = new KeyTable()
            .row(Key.ESCAPE, "\0331234567890-=\b\t", "\033!@#$%^&*()_+\b\t")
            .row(Key.Q, "qwertyuiop[]\r", "QWERTYUIOP{}\r")
            .row(Key.A, "asdfghjkl;'`", "ASDFGHJKL:\"~")
            .row(Key.BACKSLASH, "\\zxcvbnm,./", "|ZXCVBNM<>?")
            .row(Key.SPACE, " ", " ")
            .row(Key.HOME, "\0\0\0-\0\0\0+\0\0\0\0\177", "78\0-4\0006+\0002\0000\177")
            .row(Key.KEYPAD_LEFT_PAREN, "()/*7894561230.\r", "()/*7894561230.\r");

    private final char[] plain = new char[SCANCODES];
    private final char[] shifted = new char[SCANCODES];

    private KeyTable() {}

    /** The main keyboard's way to type {@code character}, or null if it has none. A line feed is Return. */
    public @Nullable Keystroke strokeFor(char character) {
        char wanted = character == '\n' ? '\r' : character;
        for (Key key : Key.values()) {
            if (wanted != 0 && (plain[key.scancode()] == wanted || shifted[key.scancode()] == wanted)) {
                return new Keystroke(key, plain[key.scancode()] != wanted);
            }
        }
        return null;
    }

    /** The unshifted, shifted and Caps Lock tables, one after the other. */
    public byte[] image() {
        byte[] image = new byte[3 * SCANCODES];
        for (int scancode = 0; scancode < SCANCODES; scancode++) {
            image[scancode] = (byte) plain[scancode];
            image[SCANCODES + scancode] = (byte) shifted[scancode];
            image[2 * SCANCODES + scancode] = (byte) Character.toUpperCase(plain[scancode]);
        }
        return image;
    }

    private KeyTable row(Key first, String plainRow, String shiftedRow) {
        plainRow.getChars(0, plainRow.length(), plain, first.scancode());
        shiftedRow.getChars(0, shiftedRow.length(), shifted, first.scancode());
        return this;
    }
}
