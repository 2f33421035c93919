package facet.disk;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FloppyDiskTest {
    @Test
    void reshapingKeepsEachSectorOnItsSideAndTrack() {
        FloppyDisk disk = new FloppyDisk(new Geometry(2, 3, 9));
        Disks.poke(disk, 2 * 18 + 8, 0, 7);
        Disks.poke(disk, 2 * 18 + 9, 0, 8);
        disk.markSaved();

        disk.reshape(new Geometry(1, 4, 10));

        byte[] expected = new byte[40 * 512];
        expected[28 * 512] = 7;
        assertThat(disk.bytes()).isEqualTo(expected);
        assertThat(disk.isModified()).isTrue();
    }

    @Test
    void onlyAChangeModifiesADiskAndNeverItsCopy() {
        FloppyDisk disk = new FloppyDisk(Geometry.SINGLE_SIDED);
        FloppyDisk copy = disk.copy();
        byte[] sector = disk.readSector(719);
        disk.writeSector(719, sector);
        sector[511] = 1;
        assertThat(disk.isModified()).isFalse();

        disk.writeSector(719, sector);

        assertThat(disk.isModified()).isTrue();
        assertThat(disk.bytes()).endsWith(0, 1);
        assertThat(copy.bytes()).endsWith(0, 0);
    }

    @Test
    void sidesAlternateTrackByTrack() {
        assertThat(Geometry.DOUBLE_SIDED.logicalSector(0, 1, 1)).isEqualTo(9);
        assertThat(Geometry.DOUBLE_SIDED.logicalSector(79, 1, 9)).isEqualTo(1439);
        assertThat(Geometry.DOUBLE_SIDED.logicalSector(0, 0, 10)).isEqualTo(-1);
        assertThat(Geometry.SINGLE_SIDED.logicalSector(0, 1, 1)).isEqualTo(-1);
    }
}
