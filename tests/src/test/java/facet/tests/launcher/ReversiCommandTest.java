package facet.tests.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import facet.tests.Checkout;
import facet.tests.Corpus;
import facet.tests.Guest;
import facet.tests.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReversiCommandTest {
    private static final String ALWAYS_THE_HINT = "pass\n".repeat(64);

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"high,Black won 33-31.", "medium,White won 34-30.", "low,'It is a draw, 32-32.'"})
    void theReferenceGamesReplayToTheirScores(String name, String verdict) throws IOException {
        Outcome outcome = replay(Shared.reversi(name + ".moves"));
        outcome.assertSucceeded();
        assertThat(outcome.out()).contains(verdict).doesNotContain("Legal:", "hint");
    }

    @Test
    void aTranscriptOfVersion1Replays() throws IOException {
        Path sample = Checkout.RESOURCES.resolve("reversi/version-1.moves");
        assertThat(replay(sample).out()).contains("White won 52-12.").doesNotContain("Legal:", "hint");
    }

    @Test
    void theStatusTellsWhoWon() {
        Outcome asBlack = Facet.runReading(ALWAYS_THE_HINT, "reversi", "--opponent", "oneliner");
        Outcome asWhite = Facet.runReading(ALWAYS_THE_HINT, "reversi", "--opponent", "oneliner", "--colour", "w");
        // Both are the one-liner's game against itself.
        assertThat(List.of(asBlack, asWhite))
                .anyMatch(outcome -> outcome.status() == 0 && outcome.out().contains("You won"))
                .anyMatch(outcome -> outcome.status() == 1 && outcome.out().contains("The one-liner won"))
                .noneMatch(outcome -> outcome.out().contains("\033"));
        assertThat(Facet.runReading("f5\n", "reversi").status()).isEqualTo(1);
    }

    @Test
    void theAnnouncedSeedRepeatsTheGame() {
        Outcome fresh = Facet.runReading(ALWAYS_THE_HINT, "reversi", "--quiet", "--variant", "historic");
        String seed = fresh.out().split("\"")[1];
        Outcome again =
                Facet.runReading(ALWAYS_THE_HINT, "reversi", "--quiet", "--variant", "historic", "--seed", seed);
        assertThat(again.out().lines()).hasSizeGreaterThan(9);
        assertThat(fresh.out()).endsWith(again.out());
    }

    @ParameterizedTest
    @CsvSource({
        "--level 9, from 1 to 5",
        "--level x, from 1 to 5",
        "--variant draughts, 'othello, historic'",
        "--colour green, 'b, w'",
        "--players 3, '1, 2'",
        "--levle 2, --level",
        "leftover, one argument too many",
        "--players 2 --colour w, both sides",
        "--players 2 --opponent accessory, both sides",
        "--opponent oneliner --level 2, one strength",
        "--opponent accessory --level 2, one strength",
        "--opponent accessory --colour w, always plays White",
        "--opponent accessory --variant historic, four discs in place",
        "--opponent accessory missing.st, missing.st",
        "--ascii match random random, before its options",
        "match random, required",
        "match random level6, unknown player",
        "match random random --games 0, from 1 to",
        "match random random disk.st, only the accessory",
        "match accessory accessory, cannot play itself",
        "match random accessory --variant historic, four discs in place"
    })
    void refusesBeforePlay(String arguments, String reason) {
        Facet.run((Object[]) ("reversi " + arguments).split(" ")).assertRefused(reason);
    }

    @Test
    void refusesMediaWithoutTheAccessory() {
        Facet.run("reversi", "--opponent", "accessory", Guest.file("WATCHER.ACC"))
                .assertRefused("no Reversi accessory");
    }

    @Test
    void bothCommandsHaveHelp() {
        assertThat(Facet.run("reversi", "--help").out()).contains("--nopick", "match");
        assertThat(Facet.run("reversi", "match", "--help").out()).contains("--games");
    }

    @Test
    void undoTakesTheAccessoryBackToo() {
        Outcome straight = playAccessory("d3 pass pass");
        Outcome winding = playAccessory("f5 pass undo undo d3 pass pass undo undo redo pass");
        assertThat(winding.err()).doesNotContain("the accessory");
        List<String> lastTurn = straight.out().lines().skip(4).toList();
        assertThat(lastTurn).hasSize(3);
        assertThat(winding.out().lines().toList()).endsWith(lastTurn.toArray(String[]::new));
    }

    @Test
    void aMatchWritesTranscriptsThatReplayAndOverwritesNone() throws IOException {
        Object[] arguments = {"reversi", "match", "level2", "random", "--games", 4, "--transcripts", folder};
        Outcome match = Facet.run(arguments);
        match.assertSucceeded();
        assertThat(match.out()).contains("Wins", "level2", "Games: 4");
        assertThat(match.err()).contains("4 of 4 games", "longest answers");
        Path last = folder.resolve("game-0004.moves");
        assertThat(Files.readAllLines(last))
                .startsWith("# facet reversi moves 1")
                .contains("# white: level2");
        Outcome replayed = replay(last);
        replayed.assertSucceeded();
        assertThat(replayed.out()).doesNotContain("Legal:", "hint");
        Facet.run(arguments).assertRefused("game-0001.moves", "already exists");
    }

    @Test
    void theOriginalPlaysAMatchByTheRules() {
        Outcome match = Facet.run("reversi", "match", "accessory", "random", Corpus.startDisk(), "--games", 1);
        match.assertSucceeded();
        assertThat(match.out()).contains("Stopped by the referee: 0.");
    }

    private static Outcome playAccessory(String input) {
        return Facet.runReading(input, "reversi", "--opponent", "accessory", "--quiet", "--seed", "1");
    }

    private static Outcome replay(Path transcript) throws IOException {
        return Facet.runReading(Files.readString(transcript), "reversi", "--players", "2", "--quiet");
    }
}
