package facet.reversi.terminal;

import facet.automation.error.BadInputException;
import facet.engine.error.Words;
import facet.reversi.rules.Game;
import facet.reversi.rules.Position;
import facet.reversi.rules.Square;
import facet.reversi.terminal.Request.Play;
import facet.reversi.terminal.Request.Word;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Prints one board after another and reads lines, each of which may hold several moves. */
final class TypedView implements View {
    private static final String HELP = """
            f5        play that square
            5 6       the same, as row and column
            pass      pass if there is no move, or else play the suggested one (also 0 0)
            undo      take back the last turn (also u)
            redo      play it again (also r)
            quit      give up (also q)
            help      show this list (also ?)""";

    /** A row and a column are one word, whatever parts them. */
    private static final Pattern WORD = Pattern.compile("([0-9])[\\s,]*([0-9])(?![^\\s,])|[^\\s,]+");

    private static final String COMMENT_OR_BYTE_ORDER_MARK = "#.*|\\uFEFF";

    private final BufferedReader in;
    private final PrintWriter out;
    private final BoardText board;
    private final Narrator narrator;
    private final boolean quiet;
    private final Queue<String> words = new ArrayDeque<>();
    private @Nullable Game shown;

    TypedView(BufferedReader in, PrintWriter out, BoardText board, Narrator narrator, boolean quiet) {
        this.in = in;
        this.out = out;
        this.board = board;
        this.narrator = narrator;
        this.quiet = quiet;
    }

    @Override
    public void tell(String news) {
        out.println(news);
    }

    @Override
    public void showThinking(Game game) {
        out.flush();
    }

    @Override
    public Request ask(History history) {
        show(history.game());
        while (true) {
            if (words.isEmpty()) {
                prompt(history);
            }
            String word = nextWord();
            Request request = word == null
                    ? Word.GIVE_UP
                    : understand(word, history.game().position());
            if (request != null) {
                return request;
            }
            // The rest of the line was meant for a position that has not come about.
            words.clear();
        }
    }

    @Override
    public void showEnd(Result result) {
        show(result.game());
        out.println(narrator.verdict(result));
    }

    private void show(Game game) {
        if (!quiet && !game.equals(shown)) {
            shown = game;
            board.lines(game, game.position().moves(), null).forEach(out::println);
            out.println(narrator.score(game.position()));
        }
    }

    private void prompt(History history) {
        Position position = history.game().position();
        if (!quiet) {
            out.println((position.canMove() ? narrator.turn(position) : narrator.noMove(position) + "; type pass")
                    + " (" + history.hints()
                    + "? help):");
        }
    }

    /** None once the input has ended, or nobody reads the output any more. */
    private @Nullable String nextWord() {
        while (words.isEmpty()) {
            String line = out.checkError() ? null : readLine();
            if (line == null) {
                return null;
            }
            Matcher word = WORD.matcher(line.replaceAll(COMMENT_OR_BYTE_ORDER_MARK, ""));
            while (word.find()) {
                words.add(word.group(1) == null ? word.group() : word.group(1) + " " + word.group(2));
            }
        }
        return words.remove();
    }

    private @Nullable String readLine() {
        try {
            return in.readLine();
        } catch (IOException e) {
            throw new BadInputException("the moves cannot be read: " + e.getMessage());
        }
    }

    private @Nullable Request understand(String word, Position position) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "pass", "p", "0 0" -> Word.PASS;
            case "undo", "u" -> Word.UNDO;
            case "redo", "r" -> Word.REDO;
            case "quit", "q" -> Word.GIVE_UP;
            case "help", "?" -> {
                HELP.lines().forEach(out::println);
                out.println(board.legend());
                yield null;
            }
            default -> move(word, position);
        };
    }

    private @Nullable Request move(String word, Position position) {
        Square square = squareOf(word.toLowerCase(Locale.ROOT));
        if (square == null) {
            out.println(Words.quote(word) + " is neither a square nor a command; help lists them.");
        } else if (position.allows(square)) {
            return new Play(square);
        } else {
            List<String> legal = position.moves().stream().map(Square::toString).toList();
            out.println(Narrator.whyIllegal(position, square) + " Legal: "
                    + (legal.isEmpty() ? "pass" : String.join(" ", legal)) + ".");
        }
        return null;
    }

    private static @Nullable Square squareOf(String word) {
        if (word.matches("[1-8] [1-8]")) {
            return Square.at(word.charAt(0) - '0', word.charAt(2) - '0');
        }
        return word.matches("[a-h][1-8]") ? Square.named(word) : null;
    }
}
