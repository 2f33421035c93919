package facet.reversi.terminal;

import facet.reversi.rules.Game;
import facet.reversi.rules.Move;
import facet.reversi.rules.Position;
import facet.reversi.rules.Side;
import facet.reversi.rules.Square;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws the board as lines of text, three characters to a square. */
final class BoardText {
    private static final String FILES = "    a   b   c   d   e   f   g   h";

    /** Parameters of ECMA-48's Select Graphic Rendition. */
    private static final String BLACK_ON_GREEN = "30;42";

    private static final String WHITE_ON_GREEN = "97;42";
    private static final String YELLOW_ON_GREEN = "93;42";
    private static final String BLACK_ON_YELLOW = "30;103";

    private final Style style;

    BoardText(Style style) {
        this.style = style;
    }

    String disc(Side side) {
        if (style.ascii()) {
            return side == Side.BLACK ? "X" : "O";
        }
        return side == Side.BLACK ? "●" : "○";
    }

    String legend() {
        return "* is a legal move, [" + disc(Side.BLACK) + "] the last move, and "
                + turnedDisc(Side.BLACK).strip() + " a disc that it turned.";
    }

    /** With a star on each of the {@code offered} squares. */
    List<String> lines(Game game, List<Square> offered, @Nullable Square cursor) {
        List<String> lines = new ArrayList<>(List.of(FILES, rule("┌", "┬", "┐")));
        String bar = paint(BLACK_ON_GREEN, style.ascii() ? "|" : "│");
        for (int rank = Square.EDGE; rank >= 1; rank--) {
            StringBuilder line = new StringBuilder(rank + " " + bar);
            for (int file = 1; file <= Square.EDGE; file++) {
                Square square = Square.at(rank, file);
                line.append(square.equals(cursor) ? paint(BLACK_ON_YELLOW, ">*<") : cell(game, square, offered));
                line.append(bar);
            }
            lines.add(line + " " + rank);
            lines.add(rank > 1 ? rule("├", "┼", "┤") : rule("└", "┴", "┘"));
        }
        lines.add(FILES);
        return lines;
    }

    private String cell(Game game, Square square, List<Square> offered) {
        Position position = game.position();
        if (square.isIn(position.empty())) {
            return paint(YELLOW_ON_GREEN, offered.contains(square) ? " * " : "   ");
        }
        Side side = square.isIn(position.black()) ? Side.BLACK : Side.WHITE;
        String ink = side == Side.BLACK ? BLACK_ON_GREEN : WHITE_ON_GREEN;
        Move last = lastPlacing(game);
        if (last != null && square.equals(last.square())) {
            return paint(ink, "[" + disc(side) + "]");
        }
        return paint(ink, last != null && square.isIn(last.turned()) ? turnedDisc(side) : " " + disc(side) + " ");
    }

    /** A pass leaves the marks of the move before it. */
    private static @Nullable Move lastPlacing(Game game) {
        return game.lastMove()
                .filter(move -> move.square() != null)
                .or(() -> game.before().flatMap(Game::lastMove))
                .orElse(null);
    }

    private String turnedDisc(Side side) {
        if (style.ascii()) {
            return "(" + disc(side) + ")";
        }
        return side == Side.BLACK ? " ◉ " : " ◎ ";
    }

    private String rule(String left, String joint, String right) {
        String rule = style.ascii()
                ? "+---".repeat(Square.EDGE) + "+"
                : left + String.join(joint, Collections.nCopies(Square.EDGE, "───")) + right;
        return "  " + paint(BLACK_ON_GREEN, rule);
    }

    private String paint(String rendition, String text) {
        return style.colour() ? "\033[" + rendition + "m" + text + "\033[m" : text;
    }
}
