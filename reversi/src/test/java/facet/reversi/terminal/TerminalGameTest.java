package facet.reversi.terminal;

import static facet.reversi.rules.Diagrams.position;
import static org.assertj.core.api.Assertions.assertThat;

import facet.reversi.player.OneLiner;
import facet.reversi.rules.Game;
import facet.reversi.rules.Side;
import facet.reversi.rules.Variant;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jline.utils.ClosedException;
import org.jline.utils.NonBlocking;
import org.jline.utils.NonBlockingReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TerminalGameTest {
    private static final String SHORTEST_GAME = "e6 f4 e3 f6 g5 d6 e7 f5 c5";
    private static final String RIGHT = "\033[C";
    private static final String HOME = "\033[H";

    private final StringWriter out = new StringWriter();
    private Opponent opponent = new Opponent("the one-liner", Side.WHITE, new OneLiner());
    private Style style = new Style(false, false, false);
    private Game start = Game.from(Variant.OTHELLO.start());

    @Test
    void marksTheLegalMovesTheLastMoveAndWhatItTurned() {
        type("f5");
        assertThat(lines())
                .containsSubsequence(
                        "You played f5, turning 1.",
                        "The one-liner played f6, turning 1.",
                        "    a   b   c   d   e   f   g   h",
                        "  ┌───┬───┬───┬───┬───┬───┬───┬───┐",
                        "7 │   │   │   │   │   │ * │   │   │ 7",
                        "6 │   │   │   │   │ * │[○]│   │   │ 6",
                        "5 │   │   │   │ ● │ ◎ │ ● │   │   │ 5",
                        "4 │   │   │ * │ ○ │ ● │   │   │   │ 4",
                        "● Black (you) 3    ○ White (the one-liner) 3");
    }

    @Test
    void asciiKeepsEveryMark() {
        style = new Style(true, false, false);
        type("help\nf5");
        assertThat(out.toString())
                .isASCII()
                .contains("6 |   |   |   |   | * |[O]|   |   | 6", "5 |   |   |   | X |(O)| X |   |   | 5");
    }

    @Test
    void colourAddsNothingToTheCharacters() {
        type("f5");
        String plain = out.toString();
        out.getBuffer().setLength(0);
        style = new Style(false, true, false);
        type("f5");
        assertThat(out.toString()).contains("\033[");
        assertThat(out.toString().replaceAll("\033\\[[0-9;]*m", "")).isEqualTo(plain);
    }

    @Test
    void quietPrintsOnlyTheMovesAndTheEnd() {
        style = new Style(false, false, true);
        type("f5");
        assertThat(lines())
                .containsExactly("You played f5, turning 1.", "The one-liner played f6, turning 1.", "You gave up.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"f5", " F5 \r\n", "5 6", "5,6", "56", "\uFEFF# a comment\n\nf5 # another"})
    void aMoveHasSeveralSpellings(String input) {
        assertThat(moves(type(input))).isEqualTo("[f5, f6]");
    }

    @Test
    void badInputCostsNoTurnAndDropsTheRestOfItsLine() {
        Result result = type("a1 e6\nd4\n9 9\n\033[2Jz\nf5");
        assertThat(moves(result)).isEqualTo("[f5, f6]");
        assertThat(out.toString())
                .contains("a1 turns no disc. Legal: e6 f5 c4 d3.", "d4 is taken.", "\"9 9\" is neither")
                .doesNotContain("\033");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pass", "0 0"})
    void aNeedlessPassPlaysTheSuggestedMove(String input) {
        assertThat(type(input).game().moves().get(0)).hasToString("c4");
    }

    @Test
    void aPassIsAPassWhenThereIsNoMove() {
        start = Game.from(position("b1", "a1 d4 d5 e4 e5", Side.BLACK));
        Result result = type("0 0");
        assertThat(moves(result)).isEqualTo("[pass, c1]");
        assertThat(result.winner()).isEqualTo(Side.WHITE);
        assertThat(out.toString()).contains("You have no move", "Black has no disc left. The one-liner won 7-0.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"f5 u; []", "f5 undo redo; [f5, f6]", "f5 e6 u; [f5, f6]", "f5 u d3 r; [d3, c3]", "u r f5 u u; []"
            })
    void undoAndRedoMoveByWholeTurns(String input, String moves) {
        assertThat(moves(type(input))).isEqualTo(moves);
    }

    @Test
    void theComputersOpeningCannotBeTakenBack() {
        opponent = new Opponent("the one-liner", Side.BLACK, new OneLiner());
        assertThat(moves(type("undo"))).isEqualTo("[c4]");
        assertThat(out.toString()).contains("no turn to take back").doesNotContain("u undo");
    }

    @Test
    void thePromptOffersUndoAndRedoOnlyWhileTheyWork() {
        type("f5\nu\n");
        assertThat(lines())
                .filteredOn(line -> line.startsWith("Your move"))
                .containsExactly("Your move (? help):", "Your move (u undo, ? help):", "Your move (r redo, ? help):");
    }

    @Test
    void twoPersonsPlayToTheEnd() {
        opponent = null;
        Result result = type("f5\nu\n" + SHORTEST_GAME);
        assertThat(result.winner()).isEqualTo(Side.BLACK);
        assertThat(result.wasGivenUp()).isFalse();
        assertThat(out.toString()).contains("White's move", "White has no disc left. Black won 13-0.");
    }

    @Test
    void aDrawHasNoWinner() {
        start = Game.from(position("d4 d5 e4 e5", "a2 a3 a6 a7", Side.BLACK));
        assertThat(type("").winner()).isNull();
        assertThat(out.toString()).contains("Neither side can move. It is a draw, 4-4.");
    }

    /** The legal squares are e6, f5, c4 and d3. E stands for the escape character and T for the tab. */
    @ParameterizedTest
    @CsvSource({
        "'',e6",
        "E[C,f5",
        "EOB,f5",
        "TT,c4",
        "TTTT,e6",
        "E[D,d3",
        "E[A,d3",
        "E[ZE[Z,c4",
        "E[F,d3",
        "E[4~E[1~,e6",
        "c4,c4",
        "Ta1,f5",
        "E[15~EOQzéET,f5",
        "?TT,f5"
    })
    void theCursorWalksTheLegalSquares(String keys, String square) {
        Result result = press(keys.replace('E', '\033').replace('T', '\t') + "\r");
        assertThat(result.game().moves().get(0)).hasToString(square);
    }

    @Test
    void theCursorStartsNearTheLastMoveAndPreviewsItsSquare() {
        press(RIGHT + "\r" + RIGHT + RIGHT);
        List<String> frames = List.of(out.toString().split("\033\\[H"));
        assertThat(frames.get(frames.size() - 4))
                .contains("f7 turns 1 disc, for a score of 5 to 2.", "7 │   │   │   │   │   │>*<│");
        assertThat(frames.get(frames.size() - 2)).contains("c4 turns 1 disc");
    }

    @Test
    void everyFrameOfAGameFitsASmallTerminal() {
        assertThat(press("?x" + "pur".repeat(60)).wasGivenUp()).isFalse();
        for (String frame : out.toString().split("\033\\[H")) {
            assertThat(frame.replaceAll("\033\\[[0-9]*[JK]", "").lines())
                    .hasSizeLessThan(24)
                    .allMatch(line -> line.length() < 80);
        }
    }

    @Test
    void typingTakesOverAfterTheKeyboardIsReleased() {
        AtomicInteger writtenAtRelease = new AtomicInteger(-1);
        TerminalGame game = game(new StringReader("e6"));
        game.pickWith(new Keyboard(
                NonBlocking.nonBlocking("keys", new StringReader(RIGHT + "\rt")),
                () -> writtenAtRelease.compareAndSet(-1, out.getBuffer().length())));
        assertThat(moves(game.play(start))).startsWith("[f5, f6, e6, ");
        assertThat(out.toString().substring(writtenAtRelease.get()))
                .contains("You played e6")
                .doesNotContain(HOME);
    }

    @Test
    void aTerminalThatIsClosedUnderTheGameEndsIt() {
        TerminalGame game = game(Reader.nullReader());
        Reader closed = new StringReader("") {
            @Override
            public int read() throws IOException {
                throw new ClosedException();
            }
        };
        game.pickWith(keyboardOn(closed));
        assertThat(game.play(start).wasGivenUp()).isTrue();
    }

    private Result type(String lines) {
        return game(new StringReader(lines)).play(start);
    }

    private Result press(String keys) {
        TerminalGame game = game(Reader.nullReader());
        game.pickWith(keyboardOn(new StringReader(keys)));
        return game.play(start);
    }

    private TerminalGame game(Reader in) {
        return new TerminalGame(opponent, new OneLiner(), style, in, new PrintWriter(out));
    }

    private List<String> lines() {
        return out.toString().lines().toList();
    }

    private static String moves(Result result) {
        return result.game().moves().toString();
    }

    private static Keyboard keyboardOn(Reader characters) {
        NonBlockingReader reader = NonBlocking.nonBlocking("keys", characters);
        return new Keyboard(reader, reader::shutdown);
    }
}
