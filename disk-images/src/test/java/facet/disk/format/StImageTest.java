package facet.disk.format;

import static facet.disk.Disks.holding;
import static facet.disk.Disks.noise;
import static facet.disk.Disks.poke;
import static facet.disk.Geometry.DOUBLE_SIDED;
import static facet.disk.Geometry.SINGLE_SIDED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import facet.disk.DosPath;
import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.fat.Fat12Volume;
import facet.disk.filesystem.BootSector;
import facet.disk.filesystem.FatVolume;
import facet.disk.image.DiskFormat;
import facet.disk.image.DiskImages;
import java.nio.ByteBuffer;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StImageTest {
    private static final DosPath DATA = DosPath.parse("DATA");

    @Property(tries = 40, seed = "1986")
    void everySectorOfEveryGeometrySurvivesBothFormats(
            @ForAll @IntRange(min = 1, max = 2) int sides,
            @ForAll @IntRange(min = 37, max = 84) int tracks,
            @ForAll @IntRange(min = 9, max = 36) int sectors,
            @ForAll DiskFormat format)
            throws Exception {
        Geometry geometry = new Geometry(sides, tracks, sectors);
        FloppyDisk disk = Fat12Volume.format(geometry);
        for (int sector = 1; sector < disk.sectorCount(); sector++) {
            poke(disk, sector, 510, sector >> 8, sector);
        }

        byte[] image = format.encode(disk);
        FloppyDisk read = DiskImages.read(image);

        assertThat(DiskFormat.of(image)).isEqualTo(format);
        assertThat(read.geometry()).isEqualTo(geometry);
        assertThat(Arrays.mismatch(read.bytes(), disk.bytes())).isEqualTo(-1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 512, 9216, 4 * 9216})
    void aSlightlyShortImageOpens(int missing) throws Exception {
        FloppyDisk disk =
                DiskImages.read(Arrays.copyOf(holding(DOUBLE_SIDED, 5000).bytes(), 737_280 - missing));

        assertThat(disk.geometry()).isEqualTo(DOUBLE_SIDED);
        assertThat(FatVolume.on(disk).read(DATA)).isEqualTo(noise(5000));
    }

    @Test
    void aFullDiskMayLackItsLastTrackButNoMore() throws Exception {
        byte[] full = holding(DOUBLE_SIDED, 711 * 1024).bytes();

        assertThat(DiskImages.read(Arrays.copyOf(full, 737_280 - 9216)).geometry())
                .isEqualTo(DOUBLE_SIDED);
        assertThatIOException()
                .isThrownBy(() -> DiskImages.read(Arrays.copyOf(full, 737_280 - 9217)))
                .withMessage("the ST image is cut short: it has 728063 of the 737280 bytes that its boot sector gives");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 128, 512, 3 * 9216})
    void aSlightlyLongImageOpensAndKeepsItsSurplus(int surplus) throws Exception {
        byte[] image = Arrays.copyOf(holding(DOUBLE_SIDED, 5000).bytes(), 737_280 + surplus);
        image[image.length - 1] = 42;

        FloppyDisk disk = DiskImages.read(image);

        assertThat(FatVolume.on(disk).read(DATA)).isEqualTo(noise(5000));
        assertThat(Arrays.mismatch(Arrays.copyOf(disk.bytes(), image.length), image))
                .isEqualTo(-1);
    }

    /** Among the lengths are those of every smaller disk. */
    @Test
    void aCutImageIsRefusedWhereverItIsCut() throws Exception {
        byte[] image = holding(DOUBLE_SIDED, 5000).bytes();
        for (int length = 1; length < 76 * 9216; length = length < 600 ? length + 13 : (length / 4608 + 1) * 4608) {
            byte[] cut = Arrays.copyOf(image, length);
            assertThatIOException().isThrownBy(() -> DiskImages.read(cut)).withMessageContaining("cut short");
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 80, 9", "2, 80, 9", "1, 82, 10", "2, 84, 10", "2, 81, 11", "2, 80, 18", "2, 80, 36", "1, 40, 9"})
    void theSizeDecidesWithoutABootSector(int sides, int tracks, int sectors) throws Exception {
        Geometry geometry = new Geometry(sides, tracks, sectors);
        assertThat(DiskImages.read(new byte[geometry.byteCount()]).geometry()).isEqualTo(geometry);
    }

    @ParameterizedTest
    @CsvSource({
        "0x0B, 0, bytes a sector",
        "0x13, 0, sectors",
        "0x13, 65535, sectors",
        "0x18, 0, sectors a track",
        "0x18, 3, sectors a track",
        "0x18, 20046, sectors a track",
        "0x1A, 0, sides",
        "0x1A, 1, sides",
        "0x1A, 7, sides"
    })
    void theSizeDecidesWhereTheBootSectorIsImpossible(int offset, int value, String field) throws Exception {
        FloppyDisk written = holding(DOUBLE_SIDED, 500_000);
        poke(written, 0, offset, value, value >> 8);

        FloppyDisk disk = DiskImages.read(written.bytes());

        assertThat(disk.geometry()).as(field).isEqualTo(DOUBLE_SIDED);
        assertThat(FatVolume.on(disk).read(DATA)).isEqualTo(noise(500_000));
    }

    /** Hatari 2.4.1 goes by the size of the image whenever the boot sector's count of sectors is not that. */
    @ParameterizedTest
    @CsvSource({
        "2, 80, 9, 1600, 10, 2", "2, 80, 9, 1000, 10, 2", "2, 80, 9, 1760, 11, 2", "2, 80, 9, 1548, 9, 2",
        "2, 82, 10, 1440, 11, 2", "2, 80, 10, 2880, 18, 2", "1, 80, 9, 1440, 9, 2", "1, 82, 10, 1640, 10, 2",
        "1, 80, 10, 720, 9, 2", "1, 80, 9, 800, 10, 1", "2, 80, 9, 720, 18, 1"
    })
    void theSizeDecidesWhereABootingDiskMisstatesIt(
            int sides, int tracks, int sectors, int saidTotal, int saidSectors, int saidSides) throws Exception {
        Geometry geometry = new Geometry(sides, tracks, sectors);
        FloppyDisk written = misstated(new FloppyDisk(geometry, noise(geometry.byteCount())), saidTotal, saidSectors);
        poke(written, 0, 0x0B, 0, 2);
        poke(written, 0, 0x1A, saidSides, 0);
        BootSector boot = new BootSector(written.readSector(0));
        boot.setExecutable(true);
        written.writeSector(0, boot.bytes());
        assertThat(DiskImages.read(written.bytes()).geometry()).isEqualTo(geometry);
    }

    @Test
    void aDiskThatDoesNotBootMayMisstateItsSizeUnlessFilesAreLost() throws Exception {
        FloppyDisk disk =
                DiskImages.read(misstated(holding(DOUBLE_SIDED, 5000), 1600, 10).bytes());
        assertThat(disk.geometry()).isEqualTo(DOUBLE_SIDED);
        assertThat(FatVolume.on(disk).read(DATA)).isEqualTo(noise(5000));
        byte[] cut = Arrays.copyOf(holding(new Geometry(2, 80, 10), 780_000).bytes(), 737_280);
        assertThatIOException().isThrownBy(() -> DiskImages.read(cut)).withMessageContaining("cut short");
    }

    @Test
    void theTracksCountWhereOnlyTheSizeOfASectorIsWrong() throws Exception {
        Geometry unusual = new Geometry(2, 70, 10);
        FloppyDisk written = holding(unusual, 5000);
        poke(written, 0, 0x0B, 0, 0);
        assertThat(DiskImages.read(written.bytes()).geometry()).isEqualTo(unusual);
    }

    private static FloppyDisk misstated(FloppyDisk disk, int total, int sectorsPerTrack) {
        poke(disk, 0, 0x13, total, total >> 8);
        poke(disk, 0, 0x18, sectorsPerTrack, 0);
        return disk;
    }

    @Test
    void filesOutliveTheirBootSector() throws Exception {
        FloppyDisk written = holding(DOUBLE_SIDED, 5000);
        written.writeSector(0, noise(512));

        assertThat(FatVolume.on(DiskImages.read(written.bytes())).read(DATA)).isEqualTo(noise(5000));
    }

    @Test
    void aSingleSidedDiskThatWasImagedOnBothSidesLiesOnTheFirst() throws Exception {
        byte[] oneSide = holding(SINGLE_SIDED, 50_000).bytes();
        byte[] image = noise(737_280);
        for (int track = 0; track < 80; track++) {
            System.arraycopy(oneSide, track * 4608, image, track * 9216, 4608);
        }

        FloppyDisk disk = DiskImages.read(image);

        assertThat(disk.geometry()).isEqualTo(DOUBLE_SIDED);
        assertThat(FatVolume.on(disk).read(DATA)).isEqualTo(noise(50_000));
    }

    @Test
    void anExecutableBootSectorVouchesForPackedData() throws Exception {
        ByteBuffer image = ByteBuffer.wrap(noise(819_200)).putInt(0, 0x601A0000);
        int sum = 0;
        for (int offset = 0; offset < 510; offset += 2) {
            sum += image.getShort(offset);
        }
        image.putShort(510, (short) (0x1234 - sum));

        assertThat(DiskImages.read(image.array()).geometry()).isEqualTo(new Geometry(2, 80, 10));
    }

    @Test
    void aDiskOfFormatFillerIsNoText() throws Exception {
        byte[] image = new byte[368_640];
        Arrays.fill(image, (byte) 0xE5);

        assertThat(DiskImages.read(image).geometry()).isEqualTo(SINGLE_SIDED);
    }
}
