package facet.disk.format;

import static facet.disk.Disks.holding;
import static facet.disk.Disks.noise;
import static facet.disk.Disks.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.image.DiskFormat;
import facet.disk.image.DiskImages;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MsaImageTest {
    private static final String ONE_SECTOR_HEADER = "0E0F 0001 0000 0000 0000 ";

    @Test
    void packsRunsOfFourAndEveryLoneMarker() throws Exception {
        byte[] sector = Arrays.copyOf(hex("AAAAAAAAAAAA BBBBBB E5 CC"), 512);
        sector[511] = (byte) 0xE5;
        byte[] image = hex(ONE_SECTOR_HEADER + "0014 E5AA0006 BBBBBB E5E50001 CC E50001F4 E5E50001");

        assertThat(encode(sector)).isEqualTo(image);
        assertThat(DiskImages.read(image).bytes()).isEqualTo(sector);
    }

    @Test
    void aBareMarkerAtTheEndOfATrackIsItself() throws Exception {
        assertThat(DiskImages.read(hex(ONE_SECTOR_HEADER + "0005 E50001FF E5")).bytes())
                .endsWith(0, 0xE5);
    }

    @Test
    void aTrackThatPacksToItsOwnLengthOrMoreIsStoredRaw() throws Exception {
        for (String track : new String[] {"E500".repeat(256), "00000000" + "0102".repeat(254)}) {
            byte[] image = hex(ONE_SECTOR_HEADER + "0200" + track);
            assertThat(encode(hex(track))).isEqualTo(image);
            assertThat(DiskImages.read(image).bytes()).isEqualTo(hex(track));
        }
    }

    @Test
    void aPartialImageKeepsItsTracksInPlace() throws Exception {
        FloppyDisk disk = DiskImages.read(hex("0E0F 0001 0001 0002 0002 0004 E5110200 0004 E5220200"));

        assertThat(disk.geometry()).isEqualTo(new Geometry(2, 3, 1));
        assertThat(disk.readSector(3)).containsOnly(0);
        assertThat(disk.readSector(4)).containsOnly(0x11);
        assertThat(disk.readSector(5)).containsOnly(0x22);
    }

    @Property(tries = 200, seed = "1986")
    void anyMixOfRunsAndMarkersRoundTrips(@ForAll long seed) throws Exception {
        Random random = new Random(seed);
        byte[] sector = new byte[512];
        int longestRun = 1 + random.nextInt(20);
        for (int at = 0; at < sector.length; ) {
            int end = Math.min(sector.length, at + 1 + random.nextInt(longestRun));
            Arrays.fill(sector, at, end, (byte) (0xE3 + random.nextInt(5)));
            at = end;
        }
        assertThat(DiskImages.read(encode(sector)).bytes()).isEqualTo(sector);
    }

    @Test
    void aCutImageIsRefusedWhereverItIsCut() throws Exception {
        byte[] image = DiskFormat.MSA.encode(holding(new Geometry(2, 3, 9), 300));
        for (int length = 1; length < image.length; length++) {
            byte[] cut = Arrays.copyOf(image, length);
            assertThatIOException().isThrownBy(() -> DiskImages.read(cut)).withMessageContaining("cut short");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0E0F FFFF 0001 0000 004F | its header gives 2 sides, 80 tracks and 65535 sectors a track",
                "0E0F 0009 0000 0005 0004 | its first track comes after its last",
                ONE_SECTOR_HEADER + "0004 E500FFFF | track 0 does not unpack",
                ONE_SECTOR_HEADER + "0004 E50001FF | track 0 does not unpack"
            })
    void damageIsNamed(String image, String problem) {
        assertThatIOException()
                .isThrownBy(() -> DiskImages.read(hex(image)))
                .withMessageStartingWith("the MSA image is damaged: " + problem);
    }

    @Test
    void agreesWithHatarisConverter(@TempDir Path folder) throws Exception {
        FloppyDisk disk = holding(Geometry.DOUBLE_SIDED, 100_000);
        disk.writeSector(1439, noise(512));
        DiskImages.write(folder.resolve("ours.msa"), disk, DiskFormat.MSA);
        DiskImages.write(folder.resolve("theirs.st"), disk, DiskFormat.ST);

        run(folder, "hatari", "hmsa", "ours.msa");
        run(folder, "hatari", "hmsa", "theirs.st");

        assertThat(Files.readAllBytes(folder.resolve("ours.st"))).isEqualTo(disk.bytes());
        assertThat(DiskImages.read(folder.resolve("theirs.msa")).bytes()).isEqualTo(disk.bytes());
    }

    private static byte[] encode(byte[] sector) {
        return DiskFormat.MSA.encode(new FloppyDisk(new Geometry(1, 1, 1), sector));
    }

    private static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits.replace(" ", ""));
    }
}
