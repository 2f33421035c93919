package facet.tests.board;

import static org.assertj.core.api.Assertions.assertThat;

import facet.disk.FloppyDisk;
import facet.tests.Tools;
import java.nio.file.Files;
import java.nio.file.Path;

/** Another implementation of the file system. */
final class Mtools {
    private Mtools() {}

    /** Reads a file from the disk's ST image, which is put into {@code folder}; skips the test without mtools. */
    static byte[] read(Path folder, FloppyDisk disk, String name) throws Exception {
        Path image = Files.write(folder.resolve("disk.st"), disk.bytes());
        ProcessBuilder builder =
                new ProcessBuilder(Tools.require("mcopy").toString(), "-i", image.toString(), "::" + name, "-");
        builder.redirectErrorStream(true).environment().put("MTOOLS_SKIP_CHECK", "1");
        Process process = builder.start();
        byte[] contents = process.getInputStream().readAllBytes();
        assertThat(process.waitFor()).as("mcopy's status for %s", name).isZero();
        return contents;
    }
}
