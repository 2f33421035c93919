package facet.disk.filesystem;

import static facet.disk.DirectoryEntry.FOLDER;
import static facet.disk.DirectoryEntry.HIDDEN;
import static facet.disk.DirectoryEntry.LABEL;
import static facet.disk.DirectoryEntry.READ_ONLY;
import static facet.disk.Disks.NOON;
import static facet.disk.Disks.noise;
import static facet.disk.Disks.poke;
import static facet.disk.Disks.put;
import static facet.disk.DosPath.ROOT;
import static facet.disk.DosPath.parse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import facet.disk.DirectoryEntry;
import facet.disk.DosPath;
import facet.disk.DosTimestamp;
import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.Volume;
import facet.disk.VolumeException;
import facet.disk.VolumeException.Reason;
import facet.disk.fat.Fat12Volume;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class FatVolumeTest {
    // Sectors of a 360K disk.
    private static final int FIRST_FAT = 1;
    private static final int SECOND_FAT = 6;
    private static final int ROOT_FOLDER = 11;
    private static final int CLUSTER_2 = 18;

    private static final DosPath A = parse("A");

    private final FloppyDisk disk = Fat12Volume.format(Geometry.SINGLE_SIDED);
    private final FatVolume volume = FatVolume.on(disk);

    @Test
    void aBlankDiskHasTheLayoutThatTosGivesIt() throws Exception {
        BiosParameterBlock block = volume.parameterBlock();

        assertThat(Arrays.copyOfRange(disk.readSector(0), 0x0B, 0x1C))
                .containsExactly(0, 2, 2, 1, 0, 2, 0x70, 0, 0xD0, 2, 0xF8, 5, 0, 9, 0, 1, 0);
        assertThat(List.of(block.bytesPerCluster(), block.lastFat(), block.firstDataSector(), block.clusterCount()))
                .containsExactly(1024, SECOND_FAT, CLUSTER_2, 351);
        assertThat(volume.space()).isEqualTo(new Volume.Space(351, 351, 512, 2));
        assertThat(disk.isModified()).isFalse();
    }

    @Test
    void bothFatsGetEachChain() throws Exception {
        put(volume, "A", noise(2049));

        assertThat(disk.readSector(FIRST_FAT)).startsWith(0xF8, 0xFF, 0xFF, 0x03, 0x40, 0x00, 0xFF, 0x0F, 0x00);
        assertThat(disk.readSector(SECOND_FAT)).isEqualTo(disk.readSector(FIRST_FAT));
    }

    @Test
    void aFullDiskTakesWhatFits() throws Exception {
        volume.create(A, 0, NOON);

        assertThat(volume.write(A, 0, noise(400_000))).isEqualTo(351 * 1024);
        assertThat(volume.write(A, 351 * 1024, noise(1))).isZero();
        assertThat(volume.read(A)).isEqualTo(Arrays.copyOf(noise(400_000), 351 * 1024));
        assertRefused(Reason.FULL, () -> volume.makeFolder(parse("B"), NOON));
    }

    @Test
    void theRootFillsWhileOtherFoldersGrow() throws Exception {
        volume.makeFolder(A, NOON);
        for (int i = 1; i < 112; i++) {
            volume.create(parse("F" + i), 0, NOON);
            volume.create(A.child("F" + i), 0, NOON);
        }

        assertThat(volume.files()).hasSize(222);
        assertRefused(Reason.FULL, () -> volume.create(parse("MORE"), 0, NOON));
        assertRefused(Reason.FULL, () -> volume.rename(A.child("F1"), parse("MORE")));
    }

    @Test
    void aNewFolderInAFullOneNeedsTwoClusters() throws Exception {
        volume.makeFolder(A, NOON);
        for (int i = 0; i < 30; i++) {
            volume.create(A.child("F" + i), 0, NOON);
        }
        put(volume, "BIG", new byte[349 * 1024]);

        assertRefused(Reason.FULL, () -> volume.makeFolder(A.child("SUB"), NOON));
    }

    @Test
    void aMovedFolderPointsToItsNewParent() throws Exception {
        volume.makeFolder(A, NOON);
        volume.makeFolder(parse("B"), NOON);

        volume.rename(A, parse("B\\C"));

        assertThat(disk.readSector(CLUSTER_2)[32 + 0x1A]).isEqualTo((byte) 3);
        assertThat(volume.list(parse("B"))).extracting(DirectoryEntry::name).containsExactly(".", "..", "C");
    }

    @Test
    void aReadOnlyFileCannotBeReplacedOrRemoved() throws Exception {
        volume.create(A, READ_ONLY, NOON);

        assertRefused(Reason.ACCESS_DENIED, () -> volume.create(A, 0, NOON));
        assertRefused(Reason.ACCESS_DENIED, () -> volume.delete(A));
        assertRefused(Reason.ACCESS_DENIED, () -> volume.rename(A, parse("B")));
    }

    @Test
    void eachMistakeHasItsReason() throws Exception {
        put(volume, "A", noise(10));

        assertRefused(Reason.FILE_NOT_FOUND, () -> volume.read(parse("B")));
        assertRefused(Reason.PATH_NOT_FOUND, () -> volume.find(parse("A\\B")));
        assertRefused(Reason.OUT_OF_RANGE, () -> volume.write(A, 11, noise(1)));
        assertRefused(Reason.OUT_OF_RANGE, () -> volume.read(A, -1, 1));
        assertRefused(Reason.BAD_NAME, () -> volume.create(parse("*.*"), 0, NOON));
        assertRefused(Reason.BAD_NAME, () -> volume.makeFolder(parse("€"), NOON));
        assertRefused(Reason.ACCESS_DENIED, () -> volume.removeFolder(ROOT));
        assertThat(volume.read(A, Integer.MAX_VALUE, Integer.MAX_VALUE)).isEmpty();
    }

    @Test
    void attributesAndImpossibleDatesAreKept() throws Exception {
        volume.create(A, 0, NOON);
        volume.setAttributes(A, HIDDEN | FOLDER);
        volume.setTimestamp(A, new DosTimestamp(0xFFFF, 0xFFFE));

        assertThat(volume.find(A)).contains(new DirectoryEntry("A", HIDDEN, 0, new DosTimestamp(0xFFFF, 0xFFFE)));
    }

    @Test
    void thereIsOneLabelAndItIsNoFile() throws Exception {
        volume.create(parse("OLD"), LABEL, NOON);
        volume.create(A, LABEL, NOON);

        assertThat(volume.list(ROOT)).containsExactly(new DirectoryEntry("A", LABEL, 0, NOON));
        assertThat(volume.find(A)).isEmpty();
    }

    @Test
    void aNameMayStartWithTheMarkOfADeletedFile() throws Exception {
        put(volume, "σ", noise(1));

        assertThat(disk.readSector(ROOT_FOLDER)).startsWith(0x05);
        assertThat(volume.files()).containsExactly(parse("σ"));
    }

    @Test
    void rawWritesShowAtOnceAndOddNamesStayInReach() throws Exception {
        put(volume, "A", noise(10));
        assertThat(volume.find(A)).isPresent();

        poke(disk, ROOT_FOLDER, 0, '.', '.', 'x');

        assertThat(volume.find(A)).isEmpty();
        assertThat(volume.read(volume.files().get(0))).isEqualTo(noise(10));
    }

    @Test
    void litterPastTheEndOfAFolderStaysHidden() throws Exception {
        poke(disk, ROOT_FOLDER, 32, 'X');
        volume.create(A, 0, NOON);

        assertThat(volume.files()).containsExactly(A);
    }

    @Test
    void opensWithNoReservedSectorsAndNoMediaByteOrFatHeader() throws Exception {
        put(volume, "A", noise(3000));
        poke(disk, 0, 0x0E, 0, 0);
        poke(disk, 0, 0x15, 0);
        poke(disk, FIRST_FAT, 0, 0, 0, 0);
        poke(disk, SECOND_FAT, 0, 0, 0, 0);

        assertThat(volume.read(A)).isEqualTo(noise(3000));
    }

    @Test
    void aDiskThatClaimsOneFatAndHasTwoIsReadAsTosReadsIt() throws Exception {
        put(volume, "A", noise(3000));
        poke(disk, 0, 0x10, 1);

        assertThat(volume.parameterBlock().firstDataSector()).isEqualTo(CLUSTER_2);
        assertThat(volume.read(A)).isEqualTo(noise(3000));
    }

    @Test
    void aDiskWithOnlyOneFatIsRead() throws Exception {
        put(volume, "A", noise(3000));
        for (int sector = SECOND_FAT; sector < CLUSTER_2 + 6; sector++) {
            disk.writeSector(sector, disk.readSector(sector + ROOT_FOLDER - SECOND_FAT));
        }
        poke(disk, 0, 0x10, 1);

        assertThat(volume.read(A)).isEqualTo(noise(3000));
    }

    @Test
    void aDiskWithoutAFileSystemSaysSo() {
        Volume none = FatVolume.on(new FloppyDisk(Geometry.SINGLE_SIDED));
        assertRefused(Reason.NO_FILE_SYSTEM, none::files);
    }

    @Test
    void aCyclicFileReadsUpToTheDamageAndCanBeDeleted() throws Exception {
        put(volume, "A", noise(3000));
        poke(disk, SECOND_FAT, 3, 0x03, 0x20, 0x00); // 2, 3, 2...

        assertThat(volume.read(A, 0, 2048)).isEqualTo(Arrays.copyOf(noise(3000), 2048));
        assertRefused(Reason.DAMAGED, () -> volume.read(A));
        assertRefused(Reason.DAMAGED, () -> volume.write(A, 0, noise(1)));
        volume.delete(A);
        assertThat(volume.files()).isEmpty();
    }

    @Test
    void aWildSizeIsDamage() throws Exception {
        put(volume, "A", noise(10));
        poke(disk, ROOT_FOLDER, 0x1C, 0xFF, 0xFF, 0xFF, 0xFF);

        assertRefused(Reason.DAMAGED, () -> volume.read(A));
    }

    @Test
    void aFolderInsideItselfEndsTheSearch() throws Exception {
        volume.makeFolder(A, NOON);
        volume.makeFolder(A.child("LOOP"), NOON);
        put(volume, "A\\FILE", noise(1));
        poke(disk, CLUSTER_2, 2 * 32 + 0x1A, 2);

        assertRefused(Reason.DAMAGED, () -> volume.list(A.child("LOOP")));
        assertThat(volume.files()).containsExactly(A.child("FILE"));
    }

    private void assertRefused(Reason reason, Executable action) {
        byte[] before = disk.bytes();
        assertThat(assertThrows(VolumeException.class, action).reason()).isEqualTo(reason);
        assertThat(Arrays.mismatch(disk.bytes(), before))
                .as("first changed byte")
                .isEqualTo(-1);
    }
}
