package facet.disk.archive;

import java.io.IOException;
import java.util.function.IntConsumer;

/** The LZW of ARC 4: each code has 12 bits, and is the place of its string in a hash table. */
final class OldCrunch {
    private static final int CODE_BITS = 12;
    private static final int CODES = 1 << CODE_BITS;
    private static final int NO_PREFIX = 0xFFFF;
    private static final int COLLISION_STEP = 101;

    private final boolean hasFastHash;
    private final boolean[] isUsed = new boolean[CODES];
    private final int[] prefixes = new int[CODES];
    private final int[] lastBytes = new int[CODES];
    private final int[] firstBytes = new int[CODES];

    /** The next place of a string that hashed alike; 0 for none. */
    private final int[] collisions = new int[CODES];

    private int count;

    OldCrunch(boolean hasFastHash) {
        this.hasFastHash = hasFastHash;
        for (int value = 0; value < 256; value++) {
            add(NO_PREFIX, value);
        }
    }

    void unpack(Bits bits, IntConsumer out) throws IOException {
        int[] backwards = new int[CODES];
        for (int previous = NO_PREFIX; bits.has(CODE_BITS); ) {
            int code = bits.take(CODE_BITS);
            if (previous != NO_PREFIX && count < CODES) {
                add(previous, firstBytes[isUsed[code] ? code : previous]);
            }
            if (!isUsed[code]) {
                throw new IOException("no such code");
            }
            int length = 0;
            for (int part = code; part != NO_PREFIX; part = prefixes[part]) {
                backwards[length++] = lastBytes[part];
            }
            while (length > 0) {
                out.accept(backwards[--length]);
            }
            previous = code;
        }
    }

    private void add(int prefix, int value) {
        int place = hash((prefix + value) & 0xFFFF);
        if (isUsed[place]) {
            int last = place;
            while (collisions[last] != 0) {
                last = collisions[last];
            }
            place = (last + COLLISION_STEP) % CODES;
            while (isUsed[place]) {
                place = (place + 1) % CODES;
            }
            collisions[last] = place;
        }
        isUsed[place] = true;
        prefixes[place] = prefix;
        lastBytes[place] = value;
        firstBytes[place] = prefix == NO_PREFIX ? value : firstBytes[prefix];
        count++;
    }

    private int hash(int sum) {
        int marked = sum | 0x800;
        return (hasFastHash ? sum * 15_073 : (marked * marked) >>> 6) & (CODES - 1);
    }
}
