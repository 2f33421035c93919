package facet.reversi.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import facet.reversi.player.Engine;
import facet.reversi.player.OneLiner;
import facet.reversi.player.Seed;
import facet.reversi.player.Strategy;
import facet.reversi.rules.Game;
import facet.reversi.rules.Position;
import facet.reversi.rules.Side;
import facet.reversi.rules.Variant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MatchTest {
    private static final Entrant ONE_LINER = new Entrant("oneliner", seed -> new OneLiner(), false);
    private static final Entrant RANDOM = new Entrant("random", Strategy::random, false);

    @Test
    void theGamesDependOnTheSeedAndNotOnTheThreads() {
        List<String> games = moves(match(level(2), RANDOM, "a"), 1);
        assertThat(moves(match(level(2), RANDOM, "a"), 3)).isEqualTo(games).doesNotHaveDuplicates();
        assertThat(moves(match(level(2), RANDOM, "b"), 1)).doesNotContainAnyElementsOf(games);
    }

    @Test
    void eachOpeningIsPlayedFromBothSides() {
        List<Played> games = play(match(ONE_LINER, level(1), "1"), 4, 2);
        assertThat(games)
                .extracting(Played::firstsSide)
                .containsExactly(Side.BLACK, Side.WHITE, Side.BLACK, Side.WHITE);
        assertThat(opening(games.get(0))).isEqualTo(opening(games.get(1))).isNotEqualTo(opening(games.get(2)));
    }

    @Test
    void anEntrantWithItsOwnBoardIsWhiteAndMakesAllItsMoves() {
        Entrant own = new Entrant("own", seed -> new OneLiner(), true);
        for (Played played : play(match(own, RANDOM, "1"), 4, 2)) {
            assertThat(played.firstsSide()).isEqualTo(Side.WHITE);
            Game game = Game.from(Variant.OTHELLO.start())
                    .play(played.game().moves().get(0).square());
            assertThat(played.game().moves().get(1).square()).isEqualTo(new OneLiner().choose(game.position()));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aLevelBeatsTheOneBelow(int level) {
        List<Played> games = play(match(level(level), level(level - 1), "1"), 40, 2);
        assertThat(games).filteredOn(played -> played.margin() > 0).hasSizeGreaterThanOrEqualTo(26);
    }

    @Test
    void theTableCountsFromEachEntrantsSideAndLeavesFoulsOut() {
        Tally tally = new Tally(match(ONE_LINER, RANDOM, "1"));
        tally.add(new Played(1, Side.BLACK, withBlackDiscs(40), null));
        tally.add(new Played(2, Side.WHITE, withBlackDiscs(40), null));
        tally.add(new Played(3, Side.WHITE, withBlackDiscs(24), null));
        tally.add(new Played(4, Side.BLACK, withBlackDiscs(32), null));
        tally.add(new Played(5, Side.BLACK, withBlackDiscs(60), "a foul"));
        // The margins 16, -16, 16 and 0 have a standard error of 7.659, and t is 3.182.
        assertThat(tally.table().get(1)).matches("oneliner +2 +1 +1 +62.5% .* \\+4.0 \\(-20.4 to \\+28.4\\)");
        assertThat(tally.table().get(2)).matches("random +1 +1 +2 +37.5% .* -4.0 \\(-28.4 to \\+20.4\\)");
        assertThat(tally.hasFouls()).isTrue();
    }

    @Test
    void noMarginIsWiderThanTheBoard() {
        Tally tally = new Tally(match(ONE_LINER, RANDOM, "1"));
        tally.add(new Played(1, Side.BLACK, withBlackDiscs(60), null));
        tally.add(new Played(2, Side.WHITE, withBlackDiscs(60), null));
        assertThat(tally.table().get(1)).endsWith("(-64.0 to +64.0)");
    }

    /** Newcombe's worked examples of the score method, in Statistics in Medicine 17 (1998). */
    @ParameterizedTest
    @CsvSource({"81,263,0.2553,0.3662", "0,20,0,0.1611", "1,29,0.0061,0.1718"})
    void sharesHaveWilsonsInterval(int successes, int count, double low, double high) {
        Interval interval = Interval.ofShare((double) successes / count, count);
        assertThat(interval.low()).isCloseTo(low, within(0.0001));
        assertThat(interval.high()).isCloseTo(high, within(0.0001));
    }

    @ParameterizedTest
    @CsvSource({"1,12.706", "10,2.228", "100,1.984"})
    void meansHaveTheTabulatedStudentsT(int freedom, double t) {
        assertThat(Interval.ofMean(0, freedom + 1, freedom + 1).high()).isCloseTo(t, within(0.002));
    }

    private static Game withBlackDiscs(int count) {
        return Game.from(new Position(~(-1L << count), -1L << count, Side.BLACK));
    }

    private static Entrant level(int level) {
        return new Entrant("level" + level, seed -> new Engine(level, seed), false);
    }

    private static Match match(Entrant first, Entrant second, String seed) {
        return new Match(first, second, Variant.OTHELLO, 8, Seed.of(seed));
    }

    private static List<Played> play(Match match, int games, int threads) {
        List<Played> results = new ArrayList<>();
        match.play(games, threads, results::add);
        return results;
    }

    private static List<String> moves(Match match, int threads) {
        return play(match, 20, threads).stream()
                .map(played -> played.game().moves().toString())
                .toList();
    }

    private static String opening(Played played) {
        return played.game().moves().subList(0, 8).toString();
    }
}
