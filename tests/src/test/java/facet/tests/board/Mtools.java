package facet.tests.board;

import static org.assertj.core.api.Assertions.assertThat;

import facet.disk.FloppyDisk;
import facet.tests.Skip;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Another implementation of the file system. */
final class Mtools {
    private Mtools() {}

    /** Reads a file from the disk's ST image, which is put into {@code folder}; skips the test without mtools. */
    static byte[] read(Path folder, FloppyDisk disk, String name) throws Exception {
        Path image = Files.write(folder.resolve("disk.st"), disk.bytes());
        ProcessBuilder builder = new ProcessBuilder("mcopy", "-i", image.toString(), "::" + name, "-");
        builder.redirectErrorStream(true).environment().put("MTOOLS_SKIP_CHECK", "1");
        Process process;
        try {
            process = builder.start();
        } catch (IOException e) {
            return Skip.because("mcopy is missing; install mtools");
        }
        byte[] contents = process.getInputStream().readAllBytes();
        assertThat(process.waitFor()).as("mcopy's status for %s", name).isZero();
        return contents;
    }
}
