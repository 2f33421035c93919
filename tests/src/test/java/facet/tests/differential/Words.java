package facet.tests.differential;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Builds the lists of 16-bit words that calls and guest structures are made of. */
public final class Words {
    private Words() {}

    public static int[] of(int... words) {
        return words;
    }

    /** Two words for each value. */
    public static int[] longs(int... values) {
        return Arrays.stream(values)
                .flatMap(value -> IntStream.of(value >>> 16, value & 0xFFFF))
                .toArray();
    }

    public static int[] join(int[]... parts) {
        return Arrays.stream(parts).flatMapToInt(Arrays::stream).toArray();
    }
}
