package facet.reversi.player;

import facet.reversi.rules.Position;
import facet.reversi.rules.Square;
import java.util.Arrays;
import java.util.List;

/** The strategy of the ZX Spectrum Othello in one line of BASIC: the first legal square of a fixed list. */
public final class OneLiner implements Strategy {
    /** Each is a rank and then a file. */
    private static final int[] RANKING = {
        18, 81, 11, 88, 61, 31, 16, 13, 86, 83, 68, 38, 33, 63, 36, 66, 43, 56, 65, 34, 64, 53, 35, 46, 51, 41, 15, 14,
        85, 84, 58, 48, 62, 52, 42, 32, 67, 57, 47, 37, 26, 25, 24, 23, 76, 75, 74, 73, 82, 71, 21, 12, 87, 78, 28, 17,
        27, 72, 77, 22
    };

    private static final List<Square> BEST_FIRST = Arrays.stream(RANKING)
            .mapToObj(digits -> Square.at(digits / 10, digits % 10))
            .toList();

    @Override
    public Square choose(Position position) {
        // The list lacks the centre, which is empty only at the start of the historic game.
        return BEST_FIRST.stream()
                .filter(position::allows)
                .findFirst()
                .orElseGet(() -> position.moves().get(0));
    }
}
