package facet.disk.archive;

import java.io.EOFException;
import java.nio.ByteBuffer;

/** Packed data, read from the highest bit of each byte down. */
final class Bits {
    private final ByteBuffer bytes;
    private int held;
    private int count;

    Bits(ByteBuffer bytes) {
        this.bytes = bytes;
    }

    /** Up to 24 bits. */
    int take(int width) throws EOFException {
        while (count < width) {
            if (!bytes.hasRemaining()) {
                throw new EOFException();
            }
            held = held << Byte.SIZE | Byte.toUnsignedInt(bytes.get());
            count += Byte.SIZE;
        }
        count -= width;
        return held >>> count & ((1 << width) - 1);
    }

    boolean has(int width) {
        return count + (long) bytes.remaining() * Byte.SIZE >= width;
    }
}
