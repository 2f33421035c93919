package facet.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs symbolic links and POSIX permissions")
class HostFilesTest {
    private static final byte[] NEW = {'n', 'e', 'w'};

    @TempDir
    Path folder;

    @Test
    void replacesTheFileInsteadOfOverwritingIt() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "old");
        try (var openBefore = Files.newInputStream(file)) {
            HostFiles.replace(file, NEW);
            assertThat(openBefore).hasContent("old");
        }
        assertThat(file).hasContent("new");
        assertThat(folder.toFile().list()).containsExactly("a");
    }

    @Test
    void writingAnImageClearsAwayWhatAKillLeftLongAgo() throws IOException {
        for (String name : new String[] {".facet-1a.tmp", ".facet-notes.tmp"}) {
            Files.setLastModifiedTime(Files.createFile(folder.resolve(name)), FileTime.fromMillis(0));
        }
        Files.createFile(folder.resolve(".facet-2b.tmp"));

        SharedFiles.replace(Files.createFile(folder.resolve("a")), Fingerprint.of(new byte[0]), NEW, Backups.usual());

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a", ".facet-notes.tmp", ".facet-2b.tmp");
    }

    @Test
    void keepsLinksAndPermissions() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("a"));

        HostFiles.replace(link, NEW);

        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-rw----");
    }

    @Test
    void aDanglingLinkGetsItsTargetWithTheUsualPermissions() throws IOException {
        HostFiles.replace(Files.createSymbolicLink(folder.resolve("link"), Path.of("a")), NEW);

        assertThat(folder.resolve("a")).hasContent("new");
        assertThat(Files.getPosixFilePermissions(folder.resolve("a")))
                .isEqualTo(Files.getPosixFilePermissions(Files.createFile(folder.resolve("b"))));
    }

    @Test
    void refusesALoopOfLinksAndAFolder() throws IOException {
        Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
        assertThatIOException().isThrownBy(() -> HostFiles.replace(loop, NEW)).withMessageContaining("symbolic links");
        assertThatIOException().isThrownBy(() -> HostFiles.replace(folder, NEW)).withMessageContaining("a folder");
        assertThat(folder.toFile().list()).containsExactly("loop");
    }

    @Test
    void failuresThatTheJdkTellsOnlyByTheirClassGetWords() throws IOException {
        Path file = Files.createFile(folder.resolve("a"));

        assertThat(causeOf(() -> Files.list(file).close())).isEqualTo("not a folder");
        assertThat(causeOf(() -> Files.createDirectory(file))).isEqualTo("a file of that name is in the way");
        assertThat(causeOf(() -> Files.delete(folder))).isEqualTo("the folder is not empty");
    }

    private static String causeOf(Executable action) {
        return HostFiles.cause(assertThrows(IOException.class, action));
    }

    /** The host lets root write any file, and so does Facet. */
    @Test
    void aReadOnlyFileIsRefusedToAllButRoot() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--r--r--"));

        if (Files.getAttribute(file, "unix:uid").equals(0)) {
            HostFiles.replace(file, NEW);
            assertThat(file).hasBinaryContent(NEW);
            assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("r--r--r--"));
        } else {
            assertThatIOException()
                    .isThrownBy(() -> HostFiles.replace(file, NEW))
                    .withMessageContaining("read-only");
            assertThat(file).hasContent("old");
        }
    }
}
