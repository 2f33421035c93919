package facet.reversi.player;

import facet.reversi.rules.Bitboards;
import facet.reversi.rules.Position;
import facet.reversi.rules.Square;
import java.util.ArrayList;
import java.util.List;

/** One choice of a move: alpha-beta with null windows, ever deeper, until the depth or the positions run out. */
final class Search {
    private static final int MOST_POSITIONS = 200_000;

    /** Beyond any evaluation. */
    private static final int WIN = 100_000;

    private static final int INFINITY = 2 * WIN;
    private static final int TABLE_BITS = 16;
    private static final int LEAST_DEPTH_TO_SORT = 2;

    private final MoveOrder order = new MoveOrder();

    /** The square that was last best, by a position's hash. A collision only spoils the order. */
    private final byte[] bestSquares = new byte[1 << TABLE_BITS];

    private int positions;

    /** Of equally good moves, the earlier one. */
    Square best(Position position, List<Square> moves, int deepest) {
        List<Square> bestFirst = new ArrayList<>(moves);
        for (int depth = 1; depth <= deepest && !isSpent(); depth++) {
            int alpha = -INFINITY;
            for (int i = 0; i < bestFirst.size(); i++) {
                long own = position.discs(position.mover());
                long other = position.discs(position.mover().other());
                int value = valueOfMove(own, other, bestFirst.get(i).index(), depth, alpha, INFINITY, i == 0);
                if (value > alpha && !isSpent()) {
                    alpha = value;
                    bestFirst.add(0, bestFirst.remove(i));
                }
            }
        }
        return bestFirst.get(0);
    }

    /** From then on, values mean nothing. */
    private boolean isSpent() {
        return positions >= MOST_POSITIONS;
    }

    private int valueOfMove(long own, long other, int square, int depth, int alpha, int beta, boolean isFirst) {
        long turned = Bitboards.turned(own, other, square);
        long ownAfter = own | turned | 1L << square;
        long otherAfter = other ^ turned;
        if (!isFirst && depth > 1 && beta > alpha + 1) {
            int bound = -value(otherAfter, ownAfter, depth - 1, -alpha - 1, -alpha);
            if (bound <= alpha || bound >= beta) {
                return bound;
            }
        }
        return -value(otherAfter, ownAfter, depth - 1, -beta, -alpha);
    }

    private int value(long own, long other, int depth, int alpha, int beta) {
        positions++;
        if (isSpent() || (depth == 0 && own != 0)) {
            return Evaluation.of(own, other);
        }
        long moves = Bitboards.moves(own, other);
        if (moves != 0) {
            return bestValue(own, other, moves, depth, alpha, beta);
        }
        if (Bitboards.moves(other, own) != 0) {
            return -value(other, own, depth, -beta, -alpha);
        }
        int lead = Long.bitCount(own) - Long.bitCount(other);
        return Integer.signum(lead) * WIN + lead;
    }

    private int bestValue(long own, long other, long moves, int depth, int alpha, int beta) {
        int slot = (int) ((own * 0x9E3779B97F4A7C15L + other * 0xBF58476D1CE4E5B9L) >>> (Long.SIZE - TABLE_BITS));
        int best = -INFINITY;
        long rest = moves;
        if ((moves & 1L << bestSquares[slot]) != 0) {
            rest ^= 1L << bestSquares[slot];
            best = valueOfMove(own, other, bestSquares[slot], depth, alpha, beta, true);
        }
        int[] sorted = null;
        if (best < beta && depth >= LEAST_DEPTH_TO_SORT) {
            positions += Long.bitCount(rest);
            sorted = order.sort(own, other, rest, Evaluation::of);
        }
        for (int i = 0; rest != 0 && best < beta; i++) {
            int square = sorted == null ? Long.numberOfTrailingZeros(rest) : sorted[i];
            int value = valueOfMove(own, other, square, depth, Math.max(alpha, best), beta, rest == moves);
            rest ^= 1L << square;
            if (value > best) {
                best = value;
                bestSquares[slot] = (byte) square;
            }
        }
        return best;
    }
}
