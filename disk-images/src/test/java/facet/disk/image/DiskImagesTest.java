package facet.disk.image;

import static facet.disk.Disks.holding;
import static facet.disk.Disks.noise;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiskImagesTest {
    @TempDir
    Path folder;

    @Test
    void theNameSaysNothingOfTheFormat() throws Exception {
        FloppyDisk disk = holding(Geometry.SINGLE_SIDED, 100);
        DiskImages.write(folder.resolve("a.st"), disk, DiskFormat.MSA);

        assertThat(DiskImages.read(folder.resolve("a.st")).bytes()).isEqualTo(disk.bytes());
    }

    @Test
    void namesAMissingOrEmptyFileOrAFolder() throws Exception {
        assertRefused(folder.resolve("none.st"), "no such file or folder");
        assertRefused(Files.createFile(folder.resolve("empty.st")), "the file is empty");
        assertRefused(folder, "this is a folder, not a file");
    }

    @Test
    void refusesAHugeFileByItsSize() throws Exception {
        Path file = folder.resolve("huge.st");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(3L << 30);
        }
        assertRefused(file, "over 8 MB, too large for a disk image or a program");
    }

    /** Each both at a disk's size and at another. */
    @ParameterizedTest
    @CsvSource({
        "5A4F4F20322E313020417263686976652E1A0000DCA7C4FD, a ZOO archive",
        "43415053, an IPF image",
        "2E600401FC003000FC000000, a TOS ROM with each pair of bytes swapped",
        "602E010400FC003000FC0000, a TOS ROM",
        "601A00001234, a TOS program",
        "89504E470D0A1A0A, a PNG picture",
        "FFFE4100, a text file"
    })
    void namesAForeignFile(String start, String kind) throws Exception {
        for (int size : new int[] {1000, 368_640}) {
            Path file = Files.write(
                    folder.resolve("x.st"), Arrays.copyOf(HexFormat.of().parseHex(start), size));
            assertThatIOException()
                    .isThrownBy(() -> DiskImages.read(file))
                    .withMessageContaining("this is " + kind + ", not an ST, MSA, DIM or STX disk image");
        }
    }

    /** Atari's partition table, the same for IDE, a PC's, and a file system with none; small, and over the limit. */
    @ParameterizedTest
    @CsvSource({"454, 0147454D", "454, 42814D47", "446, 8001010006000000010000000001", "11, 00020401000200020030F81000"
    })
    void namesAHardDisk(int offset, String bytes) throws Exception {
        for (long size : new long[] {5 << 20, 1L << 30}) {
            Path file = folder.resolve(size + ".img");
            try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
                sparse.setLength(size);
                sparse.seek(offset);
                sparse.write(HexFormat.of().parseHex(bytes));
                sparse.seek(510);
                sparse.writeShort(0x55AA);
            }
            assertThatIOException()
                    .isThrownBy(() -> DiskImages.read(file))
                    .withMessageContaining("this is a hard-disk image");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 46_080})
    void refusesText(int lines) throws Exception {
        Path file = Files.writeString(folder.resolve("x.st"), "héllo\r\n".repeat(lines), StandardCharsets.UTF_8);
        assertRefused(file, "this is a text file, not an ST, MSA, DIM or STX disk image");
    }

    @Test
    void refusesRandomBytesOfAnySize() throws Exception {
        assertRefused(
                Files.write(folder.resolve("x.st"), noise(737_280)),
                "not a disk image: it has no boot sector, and its bytes look random");
        assertRefused(
                Files.write(folder.resolve("x.st"), noise(100_000)),
                "not a disk image, or one cut short: it has no boot sector, and no disk has 100000 bytes");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "allows no controls in names")
    void aNameCannotBreakTheLine() {
        assertThatIOException()
                .isThrownBy(() -> DiskImages.read(folder.resolve("a\nb")))
                .withMessageEndingWith("a\\x0Ab: no such file or folder");
    }

    @Test
    void aFailedWriteNamesTheFile() {
        Path file = folder.resolve("none/a.st");
        assertThatIOException()
                .isThrownBy(() -> DiskImages.write(file, new FloppyDisk(Geometry.SINGLE_SIDED), DiskFormat.ST))
                .withMessage(file + ": cannot write: no such file or folder");
    }

    private static void assertRefused(Path file, String cause) {
        assertThatIOException().isThrownBy(() -> DiskImages.read(file)).withMessage(file + ": " + cause);
    }
}
