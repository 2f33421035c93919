package facet.hardware;

import static facet.hardware.FloppyRig.COMMAND;
import static facet.hardware.FloppyRig.CRC_ERROR;
import static facet.hardware.FloppyRig.DONE;
import static facet.hardware.FloppyRig.NOT_FOUND;
import static facet.hardware.FloppyRig.READ_ADDRESS;
import static facet.hardware.FloppyRig.SECTOR;
import static facet.hardware.FloppyRig.WRITE_SECTOR;
import static facet.hardware.FloppyRig.WRITE_TRACK;
import static facet.hardware.FloppyRig.noise;
import static org.assertj.core.api.Assertions.assertThat;

import facet.disk.Geometry;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Write Track, and what it makes of the disk's image. */
class FloppyFormatTest {
    private final FloppyRig rig = new FloppyRig(new Geometry(2, 3, 9));

    private void formatDisk(Geometry shape) {
        for (int track = 0; track < shape.tracks(); track++) {
            rig.seek(track);
            for (int side = 0; side < shape.sides(); side++) {
                rig.select(0, side);
                int[] sectors =
                        IntStream.rangeClosed(1, shape.sectorsPerTrack()).toArray();
                assertThat(rig.format(track, 2, sectors)).isEqualTo(DONE);
            }
        }
    }

    @Test
    void theImageTakesTheShapeOfEachWholeFormat() {
        for (Geometry shape : new Geometry[] {new Geometry(2, 4, 10), new Geometry(1, 4, 9), new Geometry(2, 5, 8)}) {
            formatDisk(shape);
            assertThat(rig.disk.geometry()).isEqualTo(shape);
            assertThat(rig.disk.bytes()).containsOnly(0xE5);
        }
        assertThat(rig.board.drive(0).hasOddSectors()).isFalse();
    }

    @Test
    void oneLongerTrackWidensTheImageAndLeavesTheOthersTheirData() {
        byte[] last = rig.disk.readSector(53);
        rig.format(0, 2, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
        assertThat(rig.disk.geometry()).isEqualTo(new Geometry(2, 3, 10));
        assertThat(rig.disk.readSector(58)).isEqualTo(last);
    }

    @Test
    void aTrackKeepsItsInterleaveAndHasOnlyItsOwnSectors() {
        rig.format(0, 2, 2, 4, 1, 3);
        rig.prepareDma(false, 1);
        for (int i = 0; i < 3; i++) {
            rig.run(READ_ADDRESS);
        }
        byte[] ids = rig.buffer(16);
        assertThat(new int[] {ids[2], ids[8], ids[14]}).containsExactly(2, 4, 1);
        assertThat(rig.read(5)).isEqualTo(DONE | NOT_FOUND);
    }

    @Test
    void aFormattedTrackAndTheImageFollowEachOther() {
        rig.format(0, 2, 2, 1);
        rig.write(WRITE_SECTOR, 2, noise(512));
        assertThat(rig.disk.readSector(1)).isEqualTo(noise(512));
        rig.disk.writeSector(0, noise(512));
        assertThat(rig.read(1)).isEqualTo(DONE);
        assertThat(rig.buffer(512)).isEqualTo(noise(512));
    }

    @Test
    void sectorsThatNoImageCanHoldWorkWhileTheDiskIsInTheDrive() {
        rig.format(0, 3, 1, 66);
        assertThat(rig.write(WRITE_SECTOR, 66, noise(1024))).isEqualTo(DONE);
        rig.memory.clear(FloppyRig.BUFFER, 1024);
        assertThat(rig.read(66)).isEqualTo(DONE);
        assertThat(rig.buffer(1024)).isEqualTo(noise(1024));
        assertThat(rig.board.drive(0).hasOddSectors()).isTrue();
        assertThat(rig.disk.geometry()).isEqualTo(new Geometry(2, 3, 9));
    }

    @Test
    void readAddressPutsTheFieldsTrackIntoTheSectorRegister() {
        rig.format(42, 2, 1);
        rig.run(READ_ADDRESS);
        assertThat(rig.get(SECTOR)).isEqualTo(42);
    }

    @Test
    void aMissingCheckWordIsACrcErrorInItsField() {
        byte[] codes = FloppyRig.formatCodes(0, 2, 1, 2);
        int[] checkWords = IntStream.range(0, codes.length)
                .filter(i -> codes[i] == (byte) 0xF7)
                .toArray();
        codes[checkWords[1]] = 0;
        codes[checkWords[2]] = 0;
        rig.write(WRITE_TRACK, 0, codes);
        assertThat(rig.read(1)).as("data field").isEqualTo(DONE | CRC_ERROR);
        assertThat(rig.read(2)).as("ID field").isEqualTo(DONE | CRC_ERROR | NOT_FOUND);
    }

    @Test
    void anyTrackAndAnyCommandsLeaveAControllerThatWorks() {
        Random random = new Random(1772);
        rig.board.setFastFloppy(true);
        for (int round = 0; round < 150; round++) {
            byte[] codes = FloppyRig.formatCodes(0, 2, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
            for (int i = 0; i < 4; i++) {
                int at = i == 0 ? 6225 + random.nextInt(20) : random.nextInt(6200);
                byte[] mark = {-11, -11, -11, (byte) (0xF8 + random.nextInt(8)), 0, 0, 1, (byte) random.nextInt(), -9};
                System.arraycopy(mark, 0, codes, at, mark.length);
            }
            rig.write(WRITE_TRACK, 0, codes);
            for (int i = 0; i < 4; i++) {
                rig.select(random.nextInt(4) == 0 ? random.nextInt(3) - 1 : 0, random.nextInt(2));
                rig.prepareDma(random.nextBoolean(), random.nextInt(20));
                rig.set(SECTOR, 1);
                rig.set(COMMAND, random.nextInt(256));
                rig.pass(random.nextInt(30));
            }
            rig.select(0, 0);
            rig.set(COMMAND, FloppyRig.FORCE_INTERRUPT);
            rig.run(FloppyRig.RESTORE);
        }
        assertThat(rig.format(0, 2, 1)).isEqualTo(DONE);
        assertThat(rig.read(1)).isEqualTo(DONE);
    }
}
