package facet.disk.format;

import static facet.disk.Disks.noise;
import static facet.disk.Disks.put;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import facet.disk.DosPath;
import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.Volume;
import facet.disk.fat.Fat12Volume;
import facet.disk.filesystem.FatVolume;
import facet.disk.image.DiskFormat;
import facet.disk.image.DiskImages;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class DimImageTest {
    @Test
    void theHeaderHasTheShapeAndGetbpbsAnswer() {
        assertThat(HexFormat.of().formatHex(DiskFormat.DIM.encode(Fat12Volume.format(Geometry.DOUBLE_SIDED)), 0, 32))
                .isEqualTo("424200000000010009000000" + "4f00" + "0200000204000007000500060012" + "02c70000");
    }

    @Test
    void anImageOfTheUsedSectorsIsSpreadByItsFat() throws Exception {
        FloppyDisk disk = Fat12Volume.format(Geometry.SINGLE_SIDED);
        Volume volume = FatVolume.on(disk);
        put(volume, "GONE", noise(2048));
        put(volume, "KEPT", noise(1000));
        volume.delete(DosPath.parse("GONE"));
        byte[] image = ByteBuffer.allocate(32 + 20 * 512)
                .put(DiskFormat.DIM.encode(disk), 0, 32 + 18 * 512)
                .put(disk.bytes(), 22 * 512, 1024)
                .put(3, (byte) 1)
                .array();
        assertThat(FatVolume.on(DiskImages.read(image)).read(DosPath.parse("KEPT")))
                .isEqualTo(noise(1000));
        assertThatIOException()
                .isThrownBy(() -> DiskImages.read(Arrays.copyOf(image, image.length - 512)))
                .withMessageContaining("cut short");
    }

    @Property(tries = 24, seed = "1986", shrinking = ShrinkingMode.OFF)
    void everyWritableFormatRoundTrips(@ForAll long seed, @ForAll DiskFormat format) throws Exception {
        Random random = new Random(seed);
        FloppyDisk disk = Fat12Volume.format(
                new Geometry(1 + random.nextInt(2), 37 + random.nextInt(48), 9 + random.nextInt(10)));
        for (int i = 0; i < 50; i++) {
            disk.writeSector(
                    1 + random.nextInt(disk.sectorCount() - 1), Arrays.copyOf(noise(random.nextInt(512)), 512));
        }
        byte[] image = format.encode(disk);
        assertThat(DiskFormat.of(image)).isEqualTo(format);
        assertThat(DiskImages.read(image).holdsSameAs(disk)).isTrue();
    }
}
