package facet.disk.archive;

import java.io.IOException;

/** LHA's methods lh4 to lh7: blocks of bytes and copies, each block with its own codes. */
final class StaticHuffman {
    private static final int BYTES = 256;
    private static final int SHORTEST_COPY = 3;
    private static final int BLOCK_SIZE_BITS = 16;
    private static final int LENGTH_CODE_BITS = 5;
    private static final int SYMBOL_BITS = 9;

    /** The first three symbols of the code for lengths stand for runs of unused symbols. */
    private static final int RUN_SYMBOLS = 3;

    private static final int LONG_LENGTH = 7;
    private static final int NO_GAP = -1;

    private StaticHuffman() {}

    /** {@code distanceBits} is the width of the number of distance codes. */
    static byte[] unpack(Bits bits, int size, int distanceBits) throws IOException {
        Window out = new Window(size);
        while (!out.isFull()) {
            int count = bits.take(BLOCK_SIZE_BITS);
            PrefixCode symbols = symbolCode(bits, smallCode(bits, LENGTH_CODE_BITS, RUN_SYMBOLS));
            PrefixCode distances = smallCode(bits, distanceBits, NO_GAP);
            for (; count > 0 && !out.isFull(); count--) {
                int symbol = symbols.read(bits);
                if (symbol < BYTES) {
                    out.add(symbol);
                } else {
                    int width = distances.read(bits);
                    int back = width == 0 ? 0 : 1 << (width - 1) | bits.take(width - 1);
                    out.copy(back + 1, symbol - BYTES + SHORTEST_COPY);
                }
            }
        }
        return out.bytes();
    }

    /** After {@code gapAfter} lengths, two bits say how many symbols are left out. */
    private static PrefixCode smallCode(Bits bits, int countBits, int gapAfter) throws IOException {
        int[] lengths = new int[bits.take(countBits)];
        if (lengths.length == 0) {
            return new PrefixCode(bits.take(countBits));
        }
        for (int next = 0; next < lengths.length; ) {
            int length = bits.take(3);
            while (length >= LONG_LENGTH && bits.take(1) == 1) {
                length++;
            }
            lengths[next++] = length;
            next += next == gapAfter ? bits.take(2) : 0;
        }
        return new PrefixCode(lengths);
    }

    private static PrefixCode symbolCode(Bits bits, PrefixCode lengthCode) throws IOException {
        int[] lengths = new int[bits.take(SYMBOL_BITS)];
        if (lengths.length == 0) {
            return new PrefixCode(bits.take(SYMBOL_BITS));
        }
        for (int next = 0; next < lengths.length; ) {
            int symbol = lengthCode.read(bits);
            switch (symbol) {
                case 0 -> next++;
                case 1 -> next += 3 + bits.take(4);
                case 2 -> next += 20 + bits.take(SYMBOL_BITS);
                default -> lengths[next++] = symbol - RUN_SYMBOLS + 1;
            }
        }
        return new PrefixCode(lengths);
    }
}
