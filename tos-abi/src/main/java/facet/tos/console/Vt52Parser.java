package facet.tos.console;

import facet.state.Id;
import facet.state.State;
import facet.state.Stateful;

/** Parts the console's codes into characters, controls and escape sequences. What they do is for its user to say. */
public final class Vt52Parser implements Stateful {
    public static final int BELL = 0x07;
    public static final int VERTICAL_TAB = 0x0B;

    private static final int ESCAPE = 0x1B;

    /** What a code has turned out to be. */
    public enum Token {
        CHARACTER,
        CONTROL,
        /** The letter of a sequence without parameters. */
        COMMAND,
        /** The end of ESC Y, which has given {@link #row} and {@link #column}. */
        POSITION,
        /** The parameter of ESC b. */
        FOREGROUND,
        /** The parameter of ESC c. */
        BACKGROUND,
        /** A part of a sequence that goes on. */
        UNFINISHED
    }

    /** What the next code is. */
    private enum Expected {
        @Id("text")
        TEXT,
        @Id("command")
        COMMAND,
        @Id("row")
        ROW,
        @Id("column")
        COLUMN,
        @Id("foreground")
        FOREGROUND,
        @Id("background")
        BACKGROUND
    }

    private Expected expected = Expected.TEXT;
    private int wantedRow;

    /** The control characters that move down a row. */
    public static boolean isLineFeed(int code) {
        return code == '\n' || code == VERTICAL_TAB || code == '\f';
    }

    /** The column, from 0, that the code of a {@link Token#POSITION} gives. It may be off the screen. */
    public static int column(int code) {
        return code - ' ';
    }

    /** The row that goes with it. */
    public int row() {
        return wantedRow;
    }

    public Token next(int code) {
        Expected now = expected;
        expected = Expected.TEXT;
        return switch (now) {
            case TEXT -> code == ESCAPE ? expect(Expected.COMMAND) : code < ' ' ? Token.CONTROL : Token.CHARACTER;
            case COMMAND ->
                switch (code) {
                    case 'Y' -> expect(Expected.ROW);
                    case 'b' -> expect(Expected.FOREGROUND);
                    case 'c' -> expect(Expected.BACKGROUND);
                    default -> Token.COMMAND;
                };
            case ROW -> {
                wantedRow = code - ' ';
                yield expect(Expected.COLUMN);
            }
            case COLUMN -> Token.POSITION;
            case FOREGROUND -> Token.FOREGROUND;
            case BACKGROUND -> Token.BACKGROUND;
        };
    }

    /** Gives up a sequence that has begun. */
    public void reset() {
        expected = Expected.TEXT;
    }

    private Token expect(Expected next) {
        expected = next;
        return Token.UNFINISHED;
    }

    @Override
    public void exchange(State state) {
        expected = state.choice("expected", expected);
        wantedRow = state.int32("wanted-row", wantedRow);
    }
}
