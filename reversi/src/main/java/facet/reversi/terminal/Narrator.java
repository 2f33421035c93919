package facet.reversi.terminal;

import facet.reversi.rules.Game;
import facet.reversi.rules.Move;
import facet.reversi.rules.Position;
import facet.reversi.rules.Side;
import facet.reversi.rules.Square;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The game's sentences. One person is "you"; two are Black and White. */
final class Narrator {
    private final @Nullable Opponent opponent;
    private final BoardText board;

    Narrator(@Nullable Opponent opponent, BoardText board) {
        this.opponent = opponent;
        this.board = board;
    }

    String lastMove(Game game) {
        return describe(game.lastMove().orElseThrow(), "played");
    }

    String suggestedMove(Game game) {
        return describe(game.lastMove().orElseThrow(), "took the hint");
    }

    String score(Position position) {
        return score(position, Side.BLACK) + "    " + score(position, Side.WHITE);
    }

    String turn(Position position) {
        return opponent == null ? position.mover() + "'s move" : "Your move";
    }

    String noMove(Position position) {
        return opponent == null ? position.mover() + " has no move" : "You have no move";
    }

    String thinking(Position position) {
        return subject(position.mover()) + " is thinking.";
    }

    String preview(Game game, Square square) {
        Side side = game.position().mover();
        Game after = game.play(square);
        int turned = Long.bitCount(after.lastMove().orElseThrow().turned());
        return square + " turns " + turned + (turned == 1 ? " disc" : " discs") + ", for a score of "
                + after.position().count(side) + " to " + after.position().count(side.other()) + ".";
    }

    static String whyIllegal(Position position, Square square) {
        if (!square.isIn(position.empty())) {
            return square + " is taken.";
        }
        return square + (position.isSettingUp() ? " is not in the centre, which is filled first." : " turns no disc.");
    }

    String verdict(Result result) {
        Position position = result.game().position();
        Side winner = result.winner();
        if (result.wasGivenUp()) {
            return subject(position.mover()) + " gave up.";
        }
        String reason =
                switch (position.ending().orElseThrow()) {
                    case WIPE_OUT -> (position.black() == 0 ? Side.BLACK : Side.WHITE) + " has no disc left. ";
                    case FULL_BOARD -> "The board is full. ";
                    case NO_MOVES -> "Neither side can move. ";
                };
        Side first = winner == null ? Side.BLACK : winner;
        return reason + (winner == null ? "It is a draw, " : subject(winner) + " won ") + position.count(first) + "-"
                + position.count(first.other()) + ".";
    }

    private String describe(Move move, String verb) {
        if (move.square() == null) {
            return subject(move.side()) + " had to pass.";
        }
        String turned = move.turned() == 0 ? "" : ", turning " + Long.bitCount(move.turned());
        return subject(move.side()) + " " + verb + " " + move + turned + ".";
    }

    private String score(Position position, Side side) {
        return board.disc(side) + " " + side + (opponent == null ? "" : " (" + name(side) + ")") + " "
                + position.count(side);
    }

    private String subject(Side side) {
        String name = name(side);
        return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
    }

    private String name(Side side) {
        if (opponent == null) {
            return side.toString();
        }
        return side == opponent.side() ? opponent.name() : "you";
    }
}
