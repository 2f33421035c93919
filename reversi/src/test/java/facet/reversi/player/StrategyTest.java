package facet.reversi.player;

import static facet.reversi.rules.Diagrams.game;
import static org.assertj.core.api.Assertions.assertThat;

import facet.reversi.rules.Diagrams;
import facet.reversi.rules.Game;
import facet.reversi.rules.Position;
import facet.reversi.rules.Side;
import facet.reversi.rules.Square;
import facet.reversi.rules.Variant;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StrategyTest {
    @Test
    void theOneLinerTakesTheFirstLegalSquareOfItsList() {
        // Of 65, 56, 43 and 34, the list has 43 first: row 4, column 3.
        assertThat(new OneLiner().choose(Variant.OTHELLO.start())).hasToString("c4");
        Position twoCorners = Diagrams.position("d4 d5 e4 e5 c1 f1", "b1 g1", Side.BLACK);
        assertThat(twoCorners.moves()).hasToString("[a1, h1]");
        assertThat(new OneLiner().choose(twoCorners)).hasToString("h1");
    }

    @ParameterizedTest
    @CsvSource({"3,6", "4,9", "5,9"})
    void theEndgameIsAsGoodAsTryingEveryLine(int level, int empties) {
        for (int number = 0; number < 12; number++) {
            Position position = randomPosition(number, empties);
            if (position.canMove()) {
                Square chosen = new Engine(level, new Seed(number)).choose(position);
                assertThat(-minimax(position.play(chosen))).isEqualTo(minimax(position));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5})
    void aSearchSeesAWipeOut(int level) {
        Game game = new Engine(level, Seed.of("")).move(game("e6 f4 e3 f6 g5 d6 e7 f5"));
        assertThat(game.position().count(Side.WHITE)).isZero();
    }

    @Test
    void level1TurnsTheMostDiscs() {
        Position position = Diagrams.position("d4 d5 e4 e5 c1 e8", "b1 f8 g8 c4 b4 f5 g5 d3 e6 e3 e2", Side.BLACK);
        for (int seed = 0; seed < 8; seed++) {
            Game game = new Engine(1, new Seed(seed)).move(Game.from(position));
            assertThat(Long.bitCount(game.lastMove().orElseThrow().turned())).isEqualTo(2);
        }
    }

    @Test
    void aSeedRepeatsAndOthersVary() {
        Set<Square> openings = new HashSet<>();
        for (int number = 0; number < 30; number++) {
            Square first = new Engine(3, Seed.of("seed " + number)).choose(Variant.OTHELLO.start());
            assertThat(new Engine(3, Seed.of("seed " + number)).choose(Variant.OTHELLO.start()))
                    .isEqualTo(first);
            openings.add(first);
        }
        assertThat(openings).hasSize(4);
    }

    private static Position randomPosition(int number, int empties) {
        Game game = Game.from(Variant.OTHELLO.start());
        while (Long.bitCount(game.position().empty()) > empties
                && !game.position().isOver()) {
            game = Strategy.random(new Seed(number)).move(game);
        }
        return game.position();
    }

    private static int minimax(Position position) {
        if (position.isOver()) {
            return position.lead(position.mover());
        }
        int best = position.canMove() ? Integer.MIN_VALUE : -minimax(position.pass());
        for (Square move : position.moves()) {
            best = Math.max(best, -minimax(position.play(move)));
        }
        return best;
    }
}
