package facet.tests.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import facet.tests.Guest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A test program that is started by a script. With "n" it prints and exits with 42, and with "z" with 0. */
class NatFeatsReplayTest {
    @TempDir
    Path folder;

    private Path drive;

    @BeforeEach
    void makeDrive() throws IOException {
        drive = Files.createDirectory(folder.resolve("c"));
        Files.copy(Guest.file("COMMAND.TOS"), drive.resolve("COMMAND.TTP"));
    }

    @Test
    void eachScriptHasTheProgramsLinesAndFailsByItsStatus() throws IOException {
        script("bad", "n", "");
        script(
                "good",
                "z",
                "save end.snap\nload end.snap\nsettle\nexpect no text \"after the exit\"\nreset\nexpect text Desk");

        Outcome outcome = Facet.run(
                "replay", folder, drive, "--natfeats", "--record", "run.script", "--out", folder.resolve("out"));

        assertThat(outcome.status()).as("%s", outcome).isEqualTo(1);
        assertThat(outcome.out()).containsPattern("FAILED .*bad.script\\Rpassed .*good.script");
        assertThat(outcome.err().lines())
                .filteredOn(line -> line.endsWith("NF_STDERR: Fac 1.0"))
                .hasSize(2);
        assertThat(outcome.err()).containsPattern("bad.script:3: .*status 42").doesNotContain("free-running");
        assertThat(folder.resolve("out/good/run.script")).content().contains("--natfeats");
    }

    @Test
    void theReportOfOneScriptHasThemToo() throws IOException {
        Path report = folder.resolve("report.xml");

        Outcome outcome =
                Facet.run("replay", script("bad", "n", ""), drive, "--natfeats", "--junit", report, "--out", folder);

        assertThat(outcome.err()).containsOnlyOnce("NF_STDERR: Fac 1.0");
        assertThat(report).content().containsPattern("<system-err>[^<]*NF_STDERR: Fac 1.0");
    }

    /** $7300 is no instruction of the 68000, whose vector 4 TOS shows as four bombs. */
    @Test
    void withoutTheOptionItCrashesAsOnAnSt() throws IOException {
        Outcome outcome = Facet.run("replay", script("bad", "n", ""), drive, "--out", folder);

        assertThat(outcome.status()).as("%s", outcome).isEqualTo(3);
        assertThat(outcome.err()).contains("4 bombs", "--natfeats");
    }

    private Path script(String name, String argument, String then) throws IOException {
        return Files.writeString(
                folder.resolve(name + ".script"),
                "double-click \"DISK C\"\ndouble-click COMMAND.TTP\ntype \"" + argument + "\\n\"\n" + then);
    }
}
