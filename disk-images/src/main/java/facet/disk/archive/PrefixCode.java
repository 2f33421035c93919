package facet.disk.archive;

import java.io.IOException;
import java.util.Arrays;

/** A Huffman code that is given by its lengths: shorter codes come first, and then those of lower symbols. */
final class PrefixCode {
    private static final int LONGEST = 16;

    /** How many codes have each length. */
    private final int[] counts = new int[LONGEST + 1];

    private final int[] symbols;

    /** A symbol of length 0 does not occur. */
    PrefixCode(int[] lengths) {
        for (int length : lengths) {
            counts[length]++;
        }
        counts[0] = 0;
        int[] places = new int[LONGEST + 1];
        Arrays.setAll(places, length -> length == 0 ? 0 : places[length - 1] + counts[length - 1]);
        symbols = new int[lengths.length];
        for (int symbol = 0; symbol < lengths.length; symbol++) {
            if (lengths[symbol] > 0) {
                symbols[places[lengths[symbol]]++] = symbol;
            }
        }
    }

    /** With one symbol, which takes no bits. */
    PrefixCode(int only) {
        counts[0] = 1;
        symbols = new int[] {only};
    }

    int read(Bits bits) throws IOException {
        int rank = 0;
        int shorter = 0;
        for (int count : counts) {
            if (rank < count) {
                return symbols[shorter + rank];
            }
            shorter += count;
            rank = (rank - count) << 1 | bits.take(1);
        }
        throw new IOException("no such code");
    }
}
