package facet.reversi.rules;

import static facet.reversi.rules.Diagrams.game;
import static facet.reversi.rules.Diagrams.position;
import static facet.reversi.rules.Diagrams.squares;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionTest {
    private static final Position START = Variant.OTHELLO.start();

    @ParameterizedTest
    @CsvSource({"1,4", "2,12", "3,56", "4,244", "5,1396", "6,8200", "7,55092", "8,390216"})
    void hasThePublishedMoveCounts(int depth, long count) {
        assertThat(countLines(START, depth)).isEqualTo(count);
    }

    @Test
    void startsWithTheStandardMovesAndA8AtTheTopLeft() {
        assertThat(START.moves()).hasToString("[e6, f5, c4, d3]");
        assertThat(new Square(0)).hasToString("a8");
        assertThat(new Square(63)).hasToString("h1").isEqualTo(Square.at(1, 8));
    }

    @Test
    void bitboardsAgreeWithWalkingFromSquareToSquare() {
        Random random = new Random(1986);
        for (int board = 0; board < 500; board++) {
            long other = random.nextLong() | (board % 2 == 0 ? 0 : random.nextLong());
            long own = random.nextLong() & ~other;
            long moves = 0;
            for (Square square : Square.allIn(~(own | other))) {
                long turned = walk(own, other, square);
                assertThat(Bitboards.turned(own, other, square.index())).isEqualTo(turned);
                moves |= turned == 0 ? 0 : square.bit();
            }
            assertThat(Bitboards.moves(own, other)).isEqualTo(moves);
        }
    }

    @Test
    void refusesAnIllegalMoveAndANeedlessPass() {
        assertThatIllegalArgumentException().isThrownBy(() -> START.play(Square.named("a1")));
        assertThatIllegalArgumentException().isThrownBy(() -> START.play(Square.named("d4")));
        assertThatIllegalStateException().isThrownBy(START::pass);
    }

    @Test
    void endsInThreeWays() {
        Position shortestGame = game("e6 f4 e3 f6 g5 d6 e7 f5 c5").position();
        assertThat(shortestGame.ending()).contains(Ending.WIPE_OUT);
        assertThat(shortestGame.lead(Side.BLACK)).isEqualTo(13);
        assertThat(new Position(0xFFL, ~0xFFL, Side.BLACK).ending()).contains(Ending.FULL_BOARD);
        assertThat(position("d4 d5 e4 e5", "a2", Side.BLACK).ending()).contains(Ending.NO_MOVES);
        assertThat(START.ending()).isEmpty();
    }

    @Test
    void theHistoricGameFillsTheCentreFirstAndTurnsNothingThere() {
        Game game = Game.from(Variant.HISTORIC.start());
        assertThat(game.position().moves()).hasToString("[d5, e5, d4, e4]");
        for (String name : new String[] {"d4", "d5", "e4", "e5"}) {
            assertThat(game.position().isOver()).isFalse();
            game = game.play(Square.named(name));
        }
        assertThat(game.position()).isEqualTo(new Position(squares("d4 e4"), squares("d5 e5"), Side.BLACK));
        assertThat(game.position().moves()).hasToString("[c6, d6, e6, f6]");
    }

    private static long countLines(Position position, int depth) {
        return depth == 1
                ? position.moves().size()
                : position.moves().stream()
                        .mapToLong(move -> countLines(position.play(move), depth - 1))
                        .sum();
    }

    private static long walk(long own, long other, Square from) {
        long turned = 0;
        for (int direction = 0; direction < 9; direction++) {
            long run = 0;
            int distance = 1;
            while ((step(from, direction, distance) & other) != 0) {
                run |= step(from, direction, distance++);
            }
            turned |= (step(from, direction, distance) & own) != 0 ? run : 0;
        }
        return turned;
    }

    private static long step(Square from, int direction, int distance) {
        int rank = from.rank() + distance * (direction / 3 - 1);
        int file = from.file() + distance * (direction % 3 - 1);
        return Square.exists(rank, file) ? Square.at(rank, file).bit() : 0;
    }
}
