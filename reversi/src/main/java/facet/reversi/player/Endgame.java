package facet.reversi.player;

import facet.reversi.rules.Bitboards;
import facet.reversi.rules.Position;
import facet.reversi.rules.Square;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Searches to the end of the game, for the greatest lead in discs. */
final class Endgame {
    private static final int INFINITY = Square.COUNT + 1;

    /** With fewer empty squares, sorting costs more than it saves. */
    private static final int LEAST_EMPTIES_TO_SORT = 6;

    private final MoveOrder order = new MoveOrder();

    Square best(Position position, List<Square> moves) {
        List<Square> likelyFirst = new ArrayList<>(moves);
        likelyFirst.sort(
                Comparator.comparingInt(move -> position.play(move).moves().size()));
        long own = position.discs(position.mover());
        long other = position.discs(position.mover().other());
        Square best = likelyFirst.get(0);
        int alpha = -INFINITY;
        for (Square move : likelyFirst) {
            int lead = leadAfter(own, other, move.index(), alpha, INFINITY, alpha > -INFINITY);
            if (lead > alpha) {
                alpha = lead;
                best = move;
            }
        }
        return best;
    }

    /** A move that is {@code doubted} is first only tested against {@code alpha}, which is cheaper. */
    private int leadAfter(long own, long other, int square, int alpha, int beta, boolean doubted) {
        long turned = Bitboards.turned(own, other, square);
        long ownAfter = own | turned | 1L << square;
        long otherAfter = other ^ turned;
        if (doubted && beta > alpha + 1) {
            int bound = -lead(otherAfter, ownAfter, -alpha - 1, -alpha);
            if (bound <= alpha || bound >= beta) {
                return bound;
            }
        }
        return -lead(otherAfter, ownAfter, -beta, -alpha);
    }

    private int lead(long own, long other, int alpha, int beta) {
        int empties = Long.bitCount(~(own | other));
        long moves = empties == 0 ? 0 : Bitboards.moves(own, other);
        if (moves == 0) {
            return empties == 0 || Bitboards.moves(other, own) == 0
                    ? Long.bitCount(own) - Long.bitCount(other)
                    : -lead(other, own, -beta, -alpha);
        }
        int[] sorted = empties < LEAST_EMPTIES_TO_SORT ? null : order.sort(own, other, moves, Endgame::freedom);
        int best = -INFINITY;
        for (int i = 0; moves != 0 && best < beta; i++) {
            int square = sorted == null ? Long.numberOfTrailingZeros(moves) : sorted[i];
            moves ^= 1L << square;
            best = Math.max(best, leadAfter(own, other, square, Math.max(alpha, best), beta, i > 0 && sorted != null));
        }
        return best;
    }

    /** Lines that leave few replies are refuted soonest. A corner counts twice. */
    private static int freedom(long own, long other) {
        long moves = Bitboards.moves(own, other);
        return Long.bitCount(moves) + Long.bitCount(moves & Evaluation.CORNERS);
    }
}
