package facet.reversi.player;

import facet.reversi.rules.Position;
import facet.reversi.rules.Square;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The built-in opponent. Its levels are bounded by depth and by positions, never by time, so that a seed repeats. */
public final class Engine implements Strategy {
    public static final int WEAKEST = 1;
    public static final int STRONGEST = 5;

    private final int level;
    private final Seed seed;

    public Engine(int level, Seed seed) {
        if (level < WEAKEST || level > STRONGEST) {
            throw new IllegalArgumentException("there is no level " + level);
        }
        this.level = level;
        this.seed = seed;
    }

    @Override
    public Square choose(Position position) {
        // The first of equally good moves wins, so this order is all that the seed decides.
        List<Square> moves = new ArrayList<>(position.moves());
        Collections.shuffle(moves, seed.randomFor(position));
        if (moves.size() == 1 || position.isSettingUp()) {
            return moves.get(0);
        }
        return switch (level) {
            case 1 -> greediest(position, moves);
            case 2 -> search(position, moves, 1, 0);
            case 3 -> search(position, moves, 3, 6);
            case 4 -> search(position, moves, 5, 10);
            default -> search(position, moves, 12, 14);
        };
    }

    private static Square greediest(Position position, List<Square> moves) {
        return Collections.max(
                moves, Comparator.comparingInt(move -> position.play(move).count(position.mover())));
    }

    private static Square search(Position position, List<Square> moves, int depth, int exactEmpties) {
        return Long.bitCount(position.empty()) <= exactEmpties
                ? new Endgame().best(position, moves)
                : new Search().best(position, moves, depth);
    }
}
