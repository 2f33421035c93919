package facet.disk.archive;

import java.io.IOException;
import java.nio.ByteBuffer;

/** LArc's methods, whose copies name a place in a ring of the latest bytes. */
final class Larc {
    private static final int LZ5_RING = 4096;
    private static final int LZ5_LONGEST_COPY = 18;
    private static final int LZS_RING = 2048;
    private static final int LZS_LONGEST_COPY = 17;

    private Larc() {}

    /** A byte of flags, lowest first, goes before each eight items. */
    static byte[] unpackLz5(Bits bits, int size) throws IOException {
        Window out = new Window(size, lz5Preamble());
        while (!out.isFull()) {
            int flags = bits.take(Byte.SIZE);
            for (int item = 0; item < Byte.SIZE && !out.isFull(); item++) {
                int first = bits.take(Byte.SIZE);
                if ((flags >> item & 1) != 0) {
                    out.add(first);
                } else {
                    int place = bits.take(4) << Byte.SIZE | first;
                    out.copy(distanceTo(place, out, LZ5_RING, LZ5_LONGEST_COPY), bits.take(4) + 3);
                }
            }
        }
        return out.bytes();
    }

    static byte[] unpackLzs(Bits bits, int size) throws IOException {
        Window out = new Window(size);
        while (!out.isFull()) {
            if (bits.take(1) == 1) {
                out.add(bits.take(Byte.SIZE));
            } else {
                out.copy(distanceTo(bits.take(11), out, LZS_RING, LZS_LONGEST_COPY), bits.take(4) + 2);
            }
        }
        return out.bytes();
    }

    /** The file starts one longest copy before the ring's end. */
    private static int distanceTo(int place, Window out, int ring, int longestCopy) {
        return Math.floorMod(out.length() - longestCopy - place - 1, ring) + 1;
    }

    /** Zeros, 13 of each byte, all bytes up and down, 128 zeros, and spaces. */
    private static byte[] lz5Preamble() {
        ByteBuffer ring = ByteBuffer.allocate(LZ5_RING).position(LZ5_LONGEST_COPY);
        for (int i = 0; i < 13 * 256; i++) {
            ring.put((byte) (i / 13));
        }
        for (int i = 0; i < 2 * 256; i++) {
            ring.put((byte) (i < 256 ? i : ~i));
        }
        ring.put(new byte[128]);
        while (ring.hasRemaining()) {
            ring.put((byte) ' ');
        }
        return ring.array();
    }
}
