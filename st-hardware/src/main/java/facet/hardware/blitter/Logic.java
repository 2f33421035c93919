package facet.hardware.blitter;

import facet.state.State;
import facet.state.Stateful;

/** Makes a word from the source, the halftone pattern and the destination, as the registers HOP and OP say. */
final class Logic implements Stateful {
    static final int PATTERN_LINES = 16;

    private static final int WITH_PATTERN = 1;
    private static final int WITH_SOURCE = 2;

    final int[] pattern = new int[PATTERN_LINES];

    /** HOP, of two bits. */
    int halftone;

    /** OP is a truth table. From bit 0 up it has the result for source and destination 11, 10, 01 and 00. */
    int operation;

    /** The source's low four bits choose the pattern's line. */
    boolean smudges;

    int line;

    boolean needsSource() {
        boolean passesSource = (halftone & WITH_SOURCE) != 0 || (halftone == WITH_PATTERN && smudges);
        return passesSource && (operation & 0b11) != operation >> 2;
    }

    boolean needsDestination() {
        return ((operation ^ operation >> 1) & 0b0101) != 0;
    }

    int combine(int source, int destination) {
        int bits = (halftone & WITH_SOURCE) != 0 ? source : -1;
        if ((halftone & WITH_PATTERN) != 0) {
            bits &= pattern[(smudges ? source : line) & (PATTERN_LINES - 1)];
        }
        return (bits & destination & result(0))
                | (bits & ~destination & result(1))
                | (~bits & destination & result(2))
                | (~bits & ~destination & result(3));
    }

    private int result(int row) {
        return -(operation >> row & 1);
    }

    @Override
    public void exchange(State state) {
        state.ints("pattern", pattern);
        halftone = state.int32("halftone", halftone);
        operation = state.int32("operation", operation);
        smudges = state.bool("smudges", smudges);
        line = state.int32("line", line);
    }
}
