package facet.tests;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;

/** Our own 68000 programs, and what they are expected to write. See docs/dev/guest-programs.md. */
public final class Guest {
    private static final int HEADER_BYTES = 28;

    private Guest() {}

    public static Path file(String name) {
        return Checkout.RESOURCES.resolve("guest").resolve(name);
    }

    /** A program's file of that code alone. The zeros after it are its empty relocation table. */
    public static byte[] program(byte[] text) {
        return program(text, 0);
    }

    public static byte[] program(byte[] text, int bssBytes) {
        return ByteBuffer.allocate(HEADER_BYTES + text.length + Integer.BYTES)
                .putShort((short) 0x601A)
                .putInt(text.length)
                .putInt(0) // no data segment
                .putInt(bssBytes)
                .put(HEADER_BYTES, text)
                .array();
    }

    /** The same from hexadecimal words, with or without spaces. */
    public static byte[] program(String words) {
        return program(HexFormat.of().parseHex(words.replace(" ", "")));
    }

    public static byte[] bytes(String name) {
        try {
            return Files.readAllBytes(file(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
