package facet.tests.disks;

import static facet.tests.disks.Samples.SMALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import facet.disk.FloppyDisk;
import facet.disk.RecordedSector;
import facet.disk.image.DiskImages;
import facet.tests.disks.Samples.Sector;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The flags are those of the Pasti format's description. */
class OriginalDiskTest {
    private static final byte[] NONE = {};

    @Test
    void anStxImageGivesItsFilesAndItsProtection() throws Exception {
        FloppyDisk plain = Samples.disk(SMALL, "X.PRG");
        FloppyDisk disk = DiskImages.read(Samples.stx(
                plain,
                new Sector(6, 247, new byte[1024], 0x28, 0, NONE),
                new Sector(6, 1, NONE, 0x10, 0, NONE),
                new Sector(6, 2, NONE, 0x18, 0, NONE),
                new Sector(79, 3, new byte[128], 0x88, 4300, new byte[128])));

        assertThat(disk.holdsSameAs(plain)).isTrue();
        List<RecordedSector> odd = disk.recordedTracks().get(6).sectors();
        assertThat(odd).map(RecordedSector::position).containsExactly(76, 690, 1304, 1918);
        assertThat(odd).map(RecordedSector::number).containsExactly(247, 1, 2, 3);
        assertThat(odd).map(RecordedSector::idIntact).containsExactly(true, true, false, true);
        assertThat(odd).map(RecordedSector::deleted).containsExactly(true, false, false, false);
        assertThat(odd).map(sector -> sector.data().length).containsExactly(1024, 0, 0, 128);
        assertThat(odd.get(0).dataIntact()).isFalse();
        assertThat(odd.get(3).steadyBits()).hasSize(128);
        assertThat(odd.get(3).microseconds()).isEqualTo(4300);
    }

    @Test
    void aCutOneIsRefused() throws Exception {
        byte[] image = Samples.stx(Samples.disk(SMALL));
        for (int length : new int[] {4, 16, 31, 5000, image.length - 1}) {
            assertThatIOException()
                    .isThrownBy(() -> DiskImages.read(Arrays.copyOf(image, length)))
                    .withMessageContaining("cut short");
        }
    }
}
