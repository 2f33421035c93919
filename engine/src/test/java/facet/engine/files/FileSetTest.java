package facet.engine.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileSetTest {
    @Test
    void knowsAFileByEveryPathToIt(@TempDir Path folder) throws IOException {
        Path file = Files.createFile(folder.resolve("a"));
        FileSet set = new FileSet();
        set.add(file);
        set.add(folder.resolve("missing"));
        assertThat(set.holds(Files.createLink(folder.resolve("hard"), file))).isTrue();
        assertThat(set.holds(Files.createSymbolicLink(folder.resolve("soft"), file)))
                .isTrue();
        assertThat(set.holds(
                        Files.createSymbolicLink(folder.resolve("here"), folder).resolve("missing")))
                .isTrue();
        assertThat(set.holds(Files.createFile(folder.resolve("other")))).isFalse();
    }
}
