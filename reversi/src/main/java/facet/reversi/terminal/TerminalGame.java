package facet.reversi.terminal;

import facet.reversi.player.Strategy;
import facet.reversi.rules.Game;
import facet.reversi.terminal.Request.Play;
import facet.reversi.terminal.Request.Word;
import java.io.BufferedReader;
import java.io.PrintWriter;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** One game on two streams, between a person and the computer or between two persons. */
public final class TerminalGame {
    private final @Nullable Opponent opponent;
    private final Strategy adviser;
    private final PrintWriter out;
    private final BoardText board;
    private final Narrator narrator;
    private final View typed;
    private View view;
    private @Nullable Keyboard keyboard;

    /** With no {@code opponent}, persons play both sides. The {@code adviser} finds the suggested move. */
    public TerminalGame(@Nullable Opponent opponent, Strategy adviser, Style style, Reader in, PrintWriter out) {
        this.opponent = opponent;
        this.adviser = adviser;
        this.out = out;
        board = new BoardText(style);
        narrator = new Narrator(opponent, board);
        typed = new TypedView(new BufferedReader(in), out, board, narrator, style.quiet());
        view = typed;
    }

    /** Moves are chosen with a cursor until the person asks to type. The game closes the keyboard, however it ends. */
    public void pickWith(Keyboard keys) {
        keyboard = keys;
        view = new CursorView(keys, out, board, narrator);
    }

    /** A sentence to show with the first board. */
    public void announce(String sentence) {
        view.tell(sentence);
    }

    /** Plays on from {@code start}, before which no turn can be taken back. */
    public Result play(Game start) {
        try {
            Game game = playOut(new History(answered(start)));
            Result result = Result.of(game);
            view.showEnd(result);
            if (opponent != null && !result.wasGivenUp()) {
                opponent.player().finish(game);
            }
            return result;
        } finally {
            closeKeyboard();
            out.flush();
        }
    }

    private Game playOut(History history) {
        while (!history.game().position().isOver()) {
            Request request = view.ask(history);
            if (request == Word.GIVE_UP) {
                break;
            } else if (request instanceof Play play) {
                history.advance(answered(told(history.game().play(play.square()))));
            } else if (request == Word.PASS) {
                history.advance(answered(passOrTakeHint(history.game())));
            } else if (request == Word.UNDO) {
                view.tell(history.undo() ? "The last turn is taken back." : "There is no turn to take back.");
            } else if (request == Word.REDO) {
                view.tell(history.redo() ? "The turn is played again." : "There is no turn to play again.");
            } else {
                closeKeyboard();
                view = typed;
            }
        }
        return history.game();
    }

    private Game passOrTakeHint(Game game) {
        if (!game.position().canMove()) {
            return told(game.pass());
        }
        Game after = adviser.move(game);
        view.tell(narrator.suggestedMove(after));
        return after;
    }

    private Game answered(Game game) {
        if (opponent == null
                || game.position().mover() != opponent.side()
                || game.position().isOver()) {
            return game;
        }
        view.showThinking(game);
        return told(opponent.player().move(game));
    }

    private Game told(Game game) {
        view.tell(narrator.lastMove(game));
        return game;
    }

    private void closeKeyboard() {
        if (keyboard != null) {
            keyboard.close();
        }
    }
}
