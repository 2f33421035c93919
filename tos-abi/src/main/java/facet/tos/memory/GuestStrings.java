package facet.tos.memory;

import facet.hardware.bus.Memory;
import facet.text.AtariCharset;

/** Zero-terminated strings in guest memory. */
public final class GuestStrings {
    /** Longer than any path or line of text, and so the bound on a string that lacks its end. */
    private static final int MAX_LENGTH = 255;

    private GuestStrings() {}

    public static String read(Memory memory, int address) {
        return read(memory, address, MAX_LENGTH);
    }

    public static String read(Memory memory, int address, int maxLength) {
        StringBuilder text = new StringBuilder();
        while (text.length() < maxLength) {
            int code = memory.readByte(address + text.length());
            if (code == 0) {
                break;
            }
            text.append(AtariCharset.toUnicode(code));
        }
        return text.toString();
    }

    public static void write(Memory memory, int address, String text) {
        memory.writeBytes(address, AtariCharset.encode(text));
        memory.writeByte(address + text.length(), 0);
    }
}
