package facet.tests.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import facet.tests.Guest;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A run that cannot end as it should leaves whole files, and no sign of success. */
class InterruptedRunTest {
    private static final String ENDLESS = "menu Desk Reversi\nscreenshot begun.png\nwait 1000000 s";

    @TempDir
    Path folder;

    @Test
    void aSignalCompletesTheLogThePictureTheDiskAndTheReport() throws Exception {
        Running facet = start(
                "replay",
                write("a.script", ENDLESS),
                "--vdi-log",
                "a.vdi",
                "--gif",
                "a.gif",
                "--save-disk",
                "a.st",
                "--junit",
                "a.xml");
        facet.await("the screenshot", () -> Files.exists(folder.resolve("begun.png")));

        Outcome outcome = facet.terminate();

        assertThat(outcome.status()).isEqualTo(143);
        assertThat(folder.resolve("a.vdi"))
                .content()
                .contains("REVERSI ws=1 v_gtext")
                .endsWith("\n");
        assertThat(ImageIO.read(folder.resolve("a.gif").toFile()).getWidth()).isEqualTo(640);
        assertThat(Files.readAllBytes(folder.resolve("a.gif"))).endsWith(0, 0x3B);
        assertThat(Facet.run("disk", "ls", folder.resolve("a.st")).out()).contains("REVERSI.ACC");
        assertThat(folder.resolve("a.xml")).content().contains("failures=\"1\"", "stopped before its end");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anAbortedFolderRunLeavesNoGreenReport(boolean isKilled) throws Exception {
        Path scripts = write("tests/a.script", "settle").getParent();
        Path report = folder.resolve("junit.xml");
        Facet.run("replay", scripts, "--out", folder, "--junit", report).assertSucceeded();
        write("tests/b.script", ENDLESS);
        write("tests/c.script", "settle");

        try (Running facet = start("replay", scripts, "--junit", report, "--jobs", 1)) {
            facet.await("the screenshot", () -> Files.exists(folder.resolve("b/begun.png")));
            if (!isKilled) {
                facet.terminate();
            }
        }

        assertThat(report).content().contains(isKilled ? "tests=\"1\" failures=\"1\"" : "tests=\"3\" failures=\"2\"");
    }

    @Test
    void norDoesOneThatIsRefused() throws IOException {
        Path script = write("tests/a.script", "settle");
        Path report = folder.resolve("junit.xml");
        Facet.run("replay", script.getParent(), "--out", folder, "--junit", report)
                .assertSucceeded();
        Files.delete(script);

        Facet.run("replay", script.getParent(), "--junit", report).assertRefused("no script");

        assertThat(report).content().contains("failures=\"1\"");
        Facet.run("replay", write("a.script", "settle"), "--junit", report).assertSucceeded();
        Facet.run("replay", script, "--junit=" + report, "--bogus").assertRefused("--bogus");
        assertThat(report).content().contains("failures=\"1\"");
    }

    @ParameterizedTest
    @CsvSource({"--version, 2", "completion bash, 2", "replay a.script --describe, 2", "exec FILER.TOS, 125"})
    void aFullStandardOutputIsNoSuccess(String command, int status) throws Exception {
        File full = new File("/dev/full");
        Assumptions.assumeTrue(full.exists(), "needs a device that is always full");
        write("a.script", "settle");
        write("JOBS.TXT", "p JOBS.TXT");
        Files.copy(Guest.file("FILER.TOS"), folder.resolve("FILER.TOS"));

        Process facet = Facet.process((Object[]) command.split(" "))
                .directory(folder.toFile())
                .redirectOutput(full)
                .start();

        assertThat(facet.getErrorStream()).asString(UTF_8).contains("output cannot be written");
        assertThat(facet.waitFor()).isEqualTo(status);
    }

    private Running start(Object... arguments) throws IOException {
        return Running.start(Facet.process(arguments).directory(folder.toFile()), folder);
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }
}
