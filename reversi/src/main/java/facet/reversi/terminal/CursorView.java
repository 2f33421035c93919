package facet.reversi.terminal;

import facet.reversi.rules.Game;
import facet.reversi.rules.Move;
import facet.reversi.rules.Position;
import facet.reversi.rules.Square;
import facet.reversi.terminal.Keyboard.Stroke;
import facet.reversi.terminal.Request.Play;
import facet.reversi.terminal.Request.Word;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A cursor that walks the legal squares. Each frame is drawn over the last, and fits 80 columns by 24 rows. */
final class CursorView implements View {
    private static final String HELP = """
            Right, Down, Tab       next legal square
            Left, Up, Shift+Tab    previous legal square
            Home, End              first and last legal square
            f5                     a square's name moves the cursor there
            Return                 play the square, or pass if there is none
            p                      pass if there is no move, or else play the suggested one
            u, r                   take back the last turn, play it again
            t                      type the moves from now on
            q                      give up
            """;

    private static final String HOME = "\033[H";
    private static final String ERASE_SCREEN = "\033[2J";
    private static final String ERASE_REST_OF_LINE = "\033[K";
    private static final String ERASE_BELOW = "\033[J";

    private final Keyboard keyboard;
    private final PrintWriter out;
    private final BoardText board;
    private final Narrator narrator;
    private final List<String> news = new ArrayList<>();
    private boolean hasDrawn;

    CursorView(Keyboard keyboard, PrintWriter out, BoardText board, Narrator narrator) {
        this.keyboard = keyboard;
        this.out = out;
        this.board = board;
        this.narrator = narrator;
    }

    @Override
    public void tell(String sentence) {
        news.add(sentence);
    }

    @Override
    public void showThinking(Game game) {
        draw(game, List.of(), null, narrator.thinking(game.position()));
    }

    @Override
    public Request ask(History history) {
        Game game = history.game();
        Square cursor = nearestToLastMove(game);
        while (true) {
            String line = cursor == null
                    ? narrator.noMove(game.position()) + "; Return passes."
                    : narrator.turn(game.position()) + ": " + narrator.preview(game, cursor);
            draw(game, game.position().moves(), cursor, line, hints(history));
            Stroke stroke = keyboard.next();
            Request request = requestOf(stroke, cursor);
            if (request != null) {
                news.clear();
                return request;
            }
            if (stroke == Stroke.HELP) {
                showHelp();
            } else if (cursor != null) {
                cursor = moved(cursor, stroke, game.position());
            }
        }
    }

    @Override
    public void showEnd(Result result) {
        draw(result.game(), List.of(), null, narrator.verdict(result));
    }

    private static @Nullable Request requestOf(Stroke stroke, @Nullable Square cursor) {
        return switch (stroke) {
            case ENTER -> cursor == null ? Word.PASS : new Play(cursor);
            case PASS -> Word.PASS;
            case UNDO -> Word.UNDO;
            case REDO -> Word.REDO;
            case TYPE -> Word.TYPE;
            case GIVE_UP -> Word.GIVE_UP;
            default -> null;
        };
    }

    private Square moved(Square cursor, Stroke stroke, Position position) {
        List<Square> moves = position.moves();
        return switch (stroke) {
            case NEXT -> moves.get((moves.indexOf(cursor) + 1) % moves.size());
            case PREVIOUS -> moves.get(Math.floorMod(moves.indexOf(cursor) - 1, moves.size()));
            case FIRST -> moves.get(0);
            case LAST -> moves.get(moves.size() - 1);
            case SQUARE -> named(cursor, position);
            default -> cursor;
        };
    }

    private Square named(Square cursor, Position position) {
        Square square = keyboard.square();
        news.clear();
        if (position.allows(square)) {
            return square;
        }
        tell(Narrator.whyIllegal(position, square));
        return cursor;
    }

    private static @Nullable Square nearestToLastMove(Game game) {
        List<Square> moves = game.position().moves();
        if (moves.isEmpty()) {
            return null;
        }
        Square last = game.moves().stream()
                .map(Move::square)
                .filter(Objects::nonNull)
                .reduce(moves.get(0), (earlier, later) -> later);
        return Collections.min(
                moves,
                Comparator.comparingDouble(move -> Math.hypot(move.rank() - last.rank(), move.file() - last.file())));
    }

    private static String hints(History history) {
        return "arrows choose, Return plays, " + history.hints() + "t type, ? help, q give up";
    }

    private void showHelp() {
        List<String> lines = new ArrayList<>(HELP.lines().toList());
        lines.addAll(List.of("", board.legend(), "Any key goes back to the board."));
        draw(lines);
        keyboard.next();
    }

    private void draw(Game game, List<Square> offered, @Nullable Square cursor, String... below) {
        List<String> lines = new ArrayList<>(board.lines(game, offered, cursor));
        lines.add(narrator.score(game.position()));
        lines.add(String.join(" ", news));
        lines.addAll(List.of(below));
        draw(lines);
    }

    private void draw(List<String> lines) {
        StringBuilder frame = new StringBuilder(hasDrawn ? HOME : HOME + ERASE_SCREEN);
        lines.forEach(line -> frame.append(line).append(ERASE_REST_OF_LINE).append(System.lineSeparator()));
        out.print(frame.append(ERASE_BELOW));
        out.flush();
        hasDrawn = true;
    }
}
