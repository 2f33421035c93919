package facet.tests.disks;

import static facet.automation.options.MachineOptions.NONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import facet.automation.error.BadInputException;
import facet.automation.options.MachineOptions;
import facet.automation.run.RunOptions;
import facet.engine.romfile.RomFiles;
import facet.engine.romfile.TosImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RomFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            192 | 0xFC0000 | 0x100 | 0   | TOS 1.00, US English, 192K
            192 | 0xFC0000 | 0x102 | 1   | TOS 1.02, German, 192K
            256 | 0xE00000 | 0x206 | 3   | TOS 2.06, UK English, 256K
            256 | 0xE00000 | 0x206 | 99  | TOS 2.06, country 99, 256K
            256 | 0xE00000 | 0x162 | 2   | TOS 1.62, French, 256K, for the STE
            """)
    void theHeaderIsRead(int kilobytes, int base, int version, int country, String description) throws IOException {
        TosImage image = RomFiles.read(file(Roms.image(kilobytes, base, version, country)));
        assertThat(image.describe()).isEqualTo(description);
        assertThat(image.rom().base()).isEqualTo(base);
    }

    @Test
    void aZipMayHoldItInAFolderAmongOtherFilesWithNamesThatAreNotUtf8() throws IOException {
        Path zip = file(zip(Map.of("Français/tos.img", Roms.tos104(), "__MACOSX/._tos.img", new byte[200])));
        assertThat(RomFiles.read(zip).version()).isEqualTo("1.04");
        assertThat(RunOptions.of(NONE.withMedium(zip)).given().tos()).contains(zip);
    }

    @Test
    void anythingElseIsRefusedWithTheReason() throws IOException {
        byte[] rom = Roms.tos104();
        byte[] swapped = new byte[rom.length];
        for (int i = 0; i < rom.length; i++) {
            swapped[i] = rom[i ^ 1];
        }
        byte[] wildStart = Roms.tos104();
        wildStart[5] = 1;
        byte[] zipped = zip(Map.of("a.img", rom));

        assertRefused(new byte[192 * 1024], "does not start with a TOS header");
        assertRefused(new byte[] {0x60}, "does not start with a TOS header");
        assertRefused(Arrays.copyOf(rom, 100_000), "of 100000 bytes, but an ST's ROM at $FC0000 has 192K");
        assertRefused(Roms.image(512, 0xE00000, 0x404, 0), "of 512K, but an ST's ROM at $E00000 has 256K");
        assertRefused(Roms.image(192, 0x6100, 0x100, 0), "TOS 1.00 for RAM at $006100");
        assertRefused(swapped, "bytes swapped");
        assertRefused(wildStart, "starts at $010030");
        assertRefused(zip(Map.of("readme.txt", new byte[100])), "no TOS image");
        assertRefused(
                zip(Map.of("a.img", rom, "b.img", rom)),
                "several TOS images; name one of " + folder.resolve("tos/a.img"));
        assertRefused(Arrays.copyOf(zipped, zipped.length / 2), "a zip archive that cannot be read");
    }

    @Test
    void aRomAmongTheMediaBecomesTheOption() throws IOException {
        Path rom = file(Roms.tos104());
        Path disk = Files.write(folder.resolve("disk.st"), new byte[1024]);
        MachineOptions options =
                RunOptions.of(NONE.withMedium(disk).withMedium(rom)).given();

        assertThat(options.tos()).contains(rom);
        assertThat(options.media()).containsExactly(disk);
        assertThatThrownBy(() -> RunOptions.of(NONE.withTos(disk).withMedium(rom)))
                .hasMessageContaining("a second ROM");
    }

    private void assertRefused(byte[] contents, String reason) throws IOException {
        Path file = file(contents);
        assertThatThrownBy(() -> RomFiles.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(file + ": ")
                .hasMessageContaining(reason);
    }

    private Path file(byte[] contents) throws IOException {
        return Files.write(folder.resolve("tos"), contents);
    }

    private static byte[] zip(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, StandardCharsets.ISO_8859_1)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }
}
