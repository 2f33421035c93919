package facet.reversi.player;

import facet.reversi.rules.Bitboards;

/** A guess at how good an unfinished position is for the side to move. */
final class Evaluation {
    static final long CORNERS = 0x8100000000000081L;

    private static final long TOP_AND_BOTTOM = 0xFF000000000000FFL;
    private static final long LEFT_AND_RIGHT = 0x8181818181818181L;
    private static final long EDGES = TOP_AND_BOTTOM | LEFT_AND_RIGHT;

    private static final int CORNER = 600;
    private static final int ANCHORED = 110;
    private static final int EDGE = 15;
    private static final int DIAGONAL_TO_OPEN_CORNER = -320;
    private static final int BESIDE_OPEN_CORNER = -90;
    private static final int EMPTY_NEIGHBOUR = -25;

    /** What having 0, 1, 2... moves is worth: each further one adds less. */
    private static final int[] MOBILITY = mobility();

    private Evaluation() {}

    static int of(long own, long other) {
        long empty = ~(own | other);
        long risky = Bitboards.grown(empty & CORNERS);
        return worth(own, other, empty, risky) - worth(other, own, empty, risky);
    }

    private static int worth(long own, long other, long empty, long risky) {
        return MOBILITY[Long.bitCount(Bitboards.moves(own, other))]
                + EMPTY_NEIGHBOUR * Long.bitCount(Bitboards.grown(own) & empty)
                + CORNER * Long.bitCount(own & CORNERS)
                + ANCHORED * Long.bitCount(anchored(own))
                + EDGE * Long.bitCount(own & EDGES)
                + DIAGONAL_TO_OPEN_CORNER * Long.bitCount(own & risky & ~EDGES)
                + BESIDE_OPEN_CORNER * Long.bitCount(own & risky & EDGES);
    }

    /** The discs that run along an edge from a corner of their own colour, and so can never be turned. */
    private static long anchored(long own) {
        long anchored = own & CORNERS;
        long before = 0;
        while (anchored != before) {
            before = anchored;
            anchored |= own & TOP_AND_BOTTOM & (before << 1 | before >>> 1);
            anchored |= own & LEFT_AND_RIGHT & (before << 8 | before >>> 8);
        }
        return anchored;
    }

    private static int[] mobility() {
        int[] worth = new int[Long.SIZE];
        for (int moves = 0; moves < worth.length; moves++) {
            worth[moves] = (int) (280 * Math.sqrt(moves));
        }
        return worth;
    }
}
