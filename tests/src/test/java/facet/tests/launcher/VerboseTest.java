package facet.tests.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import facet.reversi.BundledDisk;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Logging belongs to a process, so each run has one of its own. */
class VerboseTest {
    private static final String DISK = "odd\u001b[2J\n.st";

    @TempDir
    private Path temp;

    private Outcome run(Object... arguments) throws Exception {
        Files.write(temp.resolve(DISK), BundledDisk.create().bytes());
        Files.writeString(temp.resolve("a.script"), "wait 1 frames\n");
        return Running.start(Facet.process(arguments).directory(temp.toFile()), temp)
                .finish();
    }

    @Test
    void aRunIsQuietUnlessAsked() throws Exception {
        assertThat(run("replay", "a.script", DISK, "--save-disk", "b.st")).isEqualTo(new Outcome(0, "", ""));
    }

    @Test
    void tellsOfMediaSystemStepsAndSavesInPrintableLines() throws Exception {
        Outcome outcome = run("-v", "replay", "a.script", DISK, "--save-disk", "b.st");

        outcome.assertSucceeded();
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err())
                .containsIgnoringCase("drive A: odd\\x1b[2J\\x0a.st")
                .contains("system: built in", "REVERSI.ACC", "a.script:1: wait 1 frames", "as b.st");
        assertThat(outcome.err().lines()).allMatch(line -> line.startsWith("facet: DEBUG "));
    }
}
