package facet.tests.automation;

import java.util.List;
import java.util.stream.IntStream;

/** The rules of Reversi, on positions that are strings of 64 squares. */
final class Referee {
    static final char BLACK = 'X';
    static final char WHITE = 'O';
    static final char EMPTY = '.';
    static final String START = ".".repeat(27) + "XO......OX" + ".".repeat(27);

    private Referee() {}

    static List<Integer> moves(String position, char side) {
        return IntStream.range(0, 64)
                .filter(square -> !play(position, side, square).equals(position))
                .boxed()
                .toList();
    }

    /** The position after that move; the same one if it is illegal. */
    static String play(String position, char side, int square) {
        if (position.charAt(square) != EMPTY) {
            return position;
        }
        char[] after = position.toCharArray();
        char opponent = side == BLACK ? WHITE : BLACK;
        for (int direction = 0; direction < 9; direction++) {
            int dx = direction % 3 - 1;
            int dy = direction / 3 - 1;
            int end = 1;
            while (at(position, square % 8 + end * dx, square / 8 + end * dy) == opponent) {
                end++;
            }
            if (end > 1 && at(position, square % 8 + end * dx, square / 8 + end * dy) == side) {
                for (int i = 0; i < end; i++) {
                    after[square + i * (8 * dy + dx)] = side;
                }
            }
        }
        return new String(after);
    }

    /** Every position that can follow from one turn of White's, which is a pass only if it must be. */
    static List<String> replies(String position) {
        List<Integer> moves = moves(position, WHITE);
        return moves.isEmpty()
                ? List.of(position)
                : moves.stream().map(move -> play(position, WHITE, move)).toList();
    }

    static boolean isOver(String position) {
        return moves(position, BLACK).isEmpty() && moves(position, WHITE).isEmpty();
    }

    static long count(String position, char side) {
        return position.chars().filter(square -> square == side).count();
    }

    private static char at(String position, int x, int y) {
        return x >= 0 && x < 8 && y >= 0 && y < 8 ? position.charAt(8 * y + x) : EMPTY;
    }
}
