package facet.hardware.psg;

import java.util.BitSet;

/** The output of the 17-bit shift register, which the three channels share. */
final class Noise {
    private static final int BITS = 17;
    private static final int TAP = 3;
    private static final int LENGTH = (1 << BITS) - 1;

    /** Looked up, so that the register need not be shifted while nobody listens. */
    private final BitSet sequence = new BitSet(LENGTH);

    Noise() {
        int register = 1;
        for (int i = 0; i < LENGTH; i++) {
            sequence.set(i, (register & 1) != 0);
            register = register >> 1 | ((register ^ register >> TAP) & 1) << (BITS - 1);
        }
    }

    boolean isHighAfter(long shifts) {
        return sequence.get((int) (shifts % LENGTH));
    }
}
