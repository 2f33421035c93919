package facet.tests.automation;

import static org.assertj.core.api.Assertions.assertThat;

import facet.launcher.Main;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LongScriptTest {
    @Test
    void aScriptThatIsLargerThanTheHeapRunsToItsEnd(@TempDir Path folder) throws Exception {
        String line = "move-by 0 0 # " + "note ".repeat(200) + "\n";
        Path script = Files.writeString(folder.resolve("long.script"), line.repeat(25_000) + "describe end.txt");
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        Process facet = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx20m",
                        "-Djava.io.tmpdir=" + temporary,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "replay",
                        script.toString(),
                        "--out",
                        folder.toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(facet.getInputStream().readAllBytes());
        assertThat(facet.waitFor()).as(output).isZero();
        assertThat(folder.resolve("end.txt")).content().contains("TRASH");
        assertThat(temporary).isEmptyDirectory();
    }
}
