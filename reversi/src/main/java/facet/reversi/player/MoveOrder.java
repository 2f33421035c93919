package facet.reversi.player;

import facet.reversi.rules.Bitboards;
import facet.reversi.rules.Square;
import java.util.Arrays;

/** Sorts moves so that alpha-beta meets a good one early. Each number of empty squares has a list of its own. */
final class MoveOrder {
    private static final int SQUARE_BITS = 6;

    private final int[][] lists = new int[Square.COUNT][Square.COUNT];

    /** What a position is worth to the side that is to move in it. */
    @FunctionalInterface
    interface Guess {
        int of(long own, long other);
    }

    /** Starts with the moves' squares, the one that leaves the other side worst off first. */
    int[] sort(long own, long other, long moves, Guess guess) {
        int[] list = lists[Long.bitCount(~(own | other))];
        int count = 0;
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            int square = Long.numberOfTrailingZeros(rest);
            long turned = Bitboards.turned(own, other, square);
            list[count++] = guess.of(other ^ turned, own | turned | 1L << square) << SQUARE_BITS | square;
        }
        Arrays.sort(list, 0, count);
        for (int i = 0; i < count; i++) {
            list[i] &= Square.COUNT - 1;
        }
        return list;
    }
}
