package facet.hardware;

import static facet.hardware.FloppyRig.CRC_ERROR;
import static facet.hardware.FloppyRig.DELETED;
import static facet.hardware.FloppyRig.DONE;
import static facet.hardware.FloppyRig.NOT_FOUND;
import static facet.hardware.FloppyRig.READ_ADDRESS;
import static facet.hardware.FloppyRig.READ_SECTOR;
import static facet.hardware.FloppyRig.SECTOR;
import static facet.hardware.FloppyRig.WRITE_SECTOR;
import static facet.hardware.FloppyRig.noise;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.RecordedSector;
import facet.disk.RecordedTrack;
import facet.state.State;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** An original disk's odd sectors through the controller. The status bits are the WD1772 data sheet's. */
class FloppyProtectionTest {
    private static final byte[] NONE = {};
    private static final byte[] DATA = noise(512);

    private final FloppyRig rig = new FloppyRig(Geometry.SINGLE_SIDED);

    @Test
    void eachFaultGivesItsStatusAndOverlappingSectorsBothRead() {
        insert(
                new RecordedSector(100, id(247, 3), true, noise(1024), false, false, NONE, 0),
                new RecordedSector(200, id(66, 2), true, DATA, true, true, NONE, 0),
                new RecordedSector(2000, id(3, 2), true, NONE, true, false, NONE, 0),
                new RecordedSector(3000, id(4, 2), false, NONE, true, false, NONE, 0));
        assertThat(rig.read(247)).isEqualTo(DONE | CRC_ERROR);
        assertThat(rig.buffer(1024)).isEqualTo(noise(1024));
        assertThat(rig.read(66)).isEqualTo(DONE | DELETED);
        assertThat(rig.buffer(512)).isEqualTo(DATA);
        assertThat(rig.read(3)).isEqualTo(DONE | NOT_FOUND);
        assertThat(rig.read(4)).isEqualTo(DONE | NOT_FOUND | CRC_ERROR);
        assertThat(rig.read(1)).isEqualTo(DONE | NOT_FOUND);
    }

    @Test
    void readAddressGivesTheRecordedField() {
        insert(new RecordedSector(100, id(247, 3), true, NONE, true, false, NONE, 0));
        rig.prepareDma(false, 1);
        for (int field = 0; field < 3; field++) {
            rig.run(READ_ADDRESS);
        }
        assertThat(rig.buffer(6)).isEqualTo(id(247, 3));
    }

    @Test
    void fuzzyBitsChangeWithEachReadAndAlikeAfterASnapshotUntilTheSectorIsWritten() {
        byte[] steady = new byte[512];
        Arrays.fill(steady, 0, 256, (byte) -1);
        FloppyDisk disk = insert(new RecordedSector(100, id(1, 2), true, DATA, false, false, steady, 0));
        rig.read(1);
        byte[] first = rig.buffer(512);
        FloppyRig twin = new FloppyRig(Geometry.SINGLE_SIDED);
        State.restore(twin.board, State.save(rig.board));
        rig.read(1);
        twin.read(1);
        assertThat(rig.buffer(512))
                .startsWith(Arrays.copyOf(DATA, 256))
                .isNotEqualTo(first)
                .isEqualTo(twin.buffer(512));
        assertThat(disk.isModified()).isFalse();

        byte[] written = Arrays.copyOf(noise(600), 512);
        rig.write(WRITE_SECTOR, 1, written);
        assertThat(rig.read(1)).isEqualTo(DONE);
        assertThat(rig.buffer(512)).isEqualTo(written).isEqualTo(disk.readSector(0));
    }

    /** A run that resumes a snapshot has first inserted the original disk. */
    @Test
    void aTrackThatWasFormattedOverIsRestoredWithoutItsProtection() {
        RecordedSector protection = new RecordedSector(100, id(66, 2), true, DATA, true, false, NONE, 0);
        insert(protection);
        rig.format(0, 2, 1, 2, 3);
        byte[] formatted = State.save(rig.board);
        insert(protection);

        State.restore(rig.board, formatted);

        assertThat(rig.read(66)).isEqualTo(DONE | NOT_FOUND);
        assertThat(rig.read(3)).isEqualTo(DONE);
        assertThat(rig.buffer(512)).containsOnly(0xE5);
    }

    /** The usual 512 bytes take 16,384 microseconds. */
    @Test
    void aSlowSectorEndsLater() {
        insert(
                new RecordedSector(100, id(1, 2), true, DATA, true, false, NONE, 0),
                new RecordedSector(1100, id(2, 2), true, DATA, true, false, NONE, 17_408));
        rig.read(1);
        rig.prepareDma(false, 1);
        rig.set(SECTOR, 2);
        assertThat(rig.time(READ_SECTOR)).isCloseTo(32 + 1.024, within(0.25));
    }

    private FloppyDisk insert(RecordedSector... sectors) {
        FloppyDisk disk = new FloppyDisk(
                Geometry.SINGLE_SIDED,
                ByteBuffer.allocate(Geometry.SINGLE_SIDED.byteCount())
                        .put(DATA)
                        .put(DATA)
                        .array(),
                List.of(new RecordedTrack(0, 0, List.of(sectors), NONE)));
        rig.board.drive(0).insert(disk);
        rig.pass(600);
        return disk;
    }

    private static byte[] id(int number, int lengthCode) {
        return new byte[] {0, 0, (byte) number, (byte) lengthCode, 0x12, 0x34};
    }
}
