package facet.tests.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LongScriptTest {
    @Test
    void aScriptThatIsLargerThanTheHeapRunsToItsEnd(@TempDir Path folder) throws Exception {
        String line = "move-by 0 0 # " + "note ".repeat(200) + "\n";
        Path script = Files.writeString(folder.resolve("long.script"), line.repeat(25_000) + "describe end.txt");
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        ProcessBuilder replay = Facet.process("replay", script, "--out", folder);
        replay.command().addAll(1, List.of("-Xmx20m", "-Djava.io.tmpdir=" + temporary));
        Process facet = replay.redirectErrorStream(true).start();
        String output = new String(facet.getInputStream().readAllBytes());
        assertThat(facet.waitFor()).as(output).isZero();
        assertThat(folder.resolve("end.txt")).content().contains("TRASH");
        assertThat(temporary).isEmptyDirectory();
    }
}
