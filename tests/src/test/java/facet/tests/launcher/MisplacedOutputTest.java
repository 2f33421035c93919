package facet.tests.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** When an output's name is forgotten, the next word takes its place, and that file must survive. */
class MisplacedOutputTest {
    private static final String LOG = "# facet call log 1\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"--log, GAME.ST", "--gif, set.zip", "--record, GAME.PRG", "--vdi-log, b.script", "--save-disk, A.ACC"})
    void anOptionSparesAFileOfAnotherKind(String option, String name) throws IOException {
        Path file = write(name, "mine");

        Facet.run("replay", write("a.script", "settle"), option, file).assertRefused(name, "overwrite");

        assertThat(file).hasContent("mine");
    }

    @ParameterizedTest
    @CsvSource({"screenshot, b.vdi", "save, b.script", "describe, b.png", "describe, b.snapshot"})
    void soDoesAStep(String step, String name) throws IOException {
        Path file = write(name, "mine");

        Facet.run("replay", write("a.script", step + " " + name), "--out", folder)
                .assertRefused(name, "overwrite");

        assertThat(file).hasContent("mine");
    }

    @Test
    void aDrawingSparesALogAndReplacesAPicture() throws IOException {
        Path log = write("a.vdi", LOG);
        Path other = write("b.vdi", LOG);
        Path picture = write("a.png", "old");

        Facet.run("render", log, other).assertRefused("b.vdi");
        Facet.run("diff", "--html", other, log, log).assertRefused("b.vdi");
        Facet.run("render", log, picture).assertSucceeded();

        assertThat(other).hasContent(LOG);
        assertThat(picture).isNotEmptyFile().binaryContent().startsWith(0x89, 'P', 'N', 'G');
    }

    @Test
    void theReportSharesNoFileWithALog() throws IOException {
        Path file = folder.resolve("run.xml");

        Facet.run("replay", write("a.script", "settle"), "--log", file, "--junit", file)
                .assertRefused("two outputs");
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
