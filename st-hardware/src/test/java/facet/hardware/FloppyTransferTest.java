package facet.hardware;

import static facet.hardware.FloppyRig.BUFFER;
import static facet.hardware.FloppyRig.COMMAND;
import static facet.hardware.FloppyRig.DELETED;
import static facet.hardware.FloppyRig.DONE;
import static facet.hardware.FloppyRig.FORCE_INTERRUPT;
import static facet.hardware.FloppyRig.LOST_DATA;
import static facet.hardware.FloppyRig.MULTIPLE;
import static facet.hardware.FloppyRig.NOT_FOUND;
import static facet.hardware.FloppyRig.PROTECTED;
import static facet.hardware.FloppyRig.READ_ADDRESS;
import static facet.hardware.FloppyRig.READ_SECTOR;
import static facet.hardware.FloppyRig.READ_TRACK;
import static facet.hardware.FloppyRig.SECTOR;
import static facet.hardware.FloppyRig.TRACK;
import static facet.hardware.FloppyRig.WRITE_SECTOR;
import static facet.hardware.FloppyRig.WRITE_TRACK;
import static facet.hardware.FloppyRig.noise;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.state.State;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The WD1772's commands of types II and III, and the DMA chip that carries their bytes. */
class FloppyTransferTest {
    private static final int DMA_OK = 1;
    private static final int DMA_SECTORS_LEFT = 2;

    private final FloppyRig rig = new FloppyRig(new Geometry(2, 4, 9));

    private static void assertEverySectorReads(Geometry geometry, boolean fast) {
        FloppyRig rig = new FloppyRig(geometry);
        rig.board.setFastFloppy(fast);
        int logical = 0;
        for (int track = 0; track < geometry.tracks(); track++) {
            rig.seek(track);
            for (int side = 0; side < geometry.sides(); side++) {
                rig.select(0, side);
                for (int sector = 1; sector <= geometry.sectorsPerTrack(); sector++) {
                    assertThat(rig.read(sector)).isEqualTo(DONE);
                    assertThat(Arrays.mismatch(rig.buffer(512), rig.disk.readSector(logical++)))
                            .isEqualTo(-1);
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 37, 9, false", "2, 84, 11, true", "1, 86, 10, true"})
    void everySectorOfEveryTrackReads(int sides, int tracks, int sectors, boolean fast) {
        assertEverySectorReads(new Geometry(sides, tracks, sectors), fast);
    }

    @Test
    void andWithEveryNumberOfSectorsOnATrack() {
        IntStream.rangeClosed(9, 36).forEach(n -> assertEverySectorReads(new Geometry(2, 1, n), n % 2 == 0));
    }

    /** 614 bytes at 250 kbit/s. */
    @Test
    void consecutiveSectorsComeAtTheDisksRateAndTheSameOneOnceARevolution() {
        rig.read(1);
        rig.prepareDma(false, 2);
        rig.set(SECTOR, 2);
        assertThat(rig.time(READ_SECTOR)).isCloseTo(19.6, within(0.3));
        assertThat(rig.time(READ_SECTOR)).isCloseTo(200, within(0.3));
    }

    @Test
    void aMultipleReadRunsOffTheEndOfTheTrack() {
        rig.prepareDma(false, 9);
        rig.set(SECTOR, 3);
        assertThat(rig.run(READ_SECTOR | MULTIPLE)).isEqualTo(DONE | NOT_FOUND);
        assertThat(rig.get(SECTOR)).isEqualTo(10);
        assertThat(rig.buffer(rig.bytesMoved())).isEqualTo(Arrays.copyOfRange(rig.disk.bytes(), 2 * 512, 9 * 512));
        assertThat(rig.dmaStatus()).isEqualTo(DMA_OK | DMA_SECTORS_LEFT);
    }

    @Test
    void theDmaStopsWhenItsCountIsSpentAndSaysSoUntilItIsTurnedRound() {
        rig.prepareDma(false, 1);
        rig.set(SECTOR, 1);
        rig.run(READ_SECTOR);
        assertThat(rig.dmaStatus()).isEqualTo(DMA_OK);
        rig.run(READ_SECTOR);
        assertThat(rig.dmaStatus()).isZero();
        assertThat(rig.bytesMoved()).isEqualTo(512);
        rig.prepareDma(false, 0);
        assertThat(rig.dmaStatus()).isEqualTo(DMA_OK);
    }

    @Test
    void aSectorIsFoundOnlyWithTheRightTrackRegisterAndOnASideThatExists() {
        rig.set(TRACK, 1);
        assertThat(rig.read(1)).isEqualTo(DONE | NOT_FOUND);
        FloppyRig singleSided = new FloppyRig(new Geometry(1, 4, 9));
        singleSided.select(0, 1);
        assertThat(singleSided.read(1)).isEqualTo(DONE | NOT_FOUND);
    }

    @Test
    void writesReachTheSelectedDriveAndSideAlone() {
        FloppyDisk second = new FloppyDisk(new Geometry(2, 4, 9));
        rig.board.drive(1).insert(second);
        rig.select(1, 1);
        rig.seek(2);
        assertThat(rig.write(WRITE_SECTOR | MULTIPLE, 8, noise(1024))).isEqualTo(DONE | NOT_FOUND);
        byte[] expected = new byte[72 * 512];
        System.arraycopy(noise(1024), 0, expected, (2 * 18 + 9 + 7) * 512, 1024);
        assertThat(second.bytes()).isEqualTo(expected);
        assertThat(rig.disk.isModified()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {WRITE_SECTOR, WRITE_TRACK})
    void aProtectedDiskIsNotWritten(int command) {
        rig.board.drive(0).setWriteProtected(true);
        assertThat(rig.write(command, 1, noise(512))).isEqualTo(DONE | PROTECTED);
        assertThat(rig.disk.isModified()).isFalse();
        assertThat(rig.read(1)).isEqualTo(DONE);
    }

    @ParameterizedTest
    @ValueSource(ints = {WRITE_SECTOR, WRITE_TRACK})
    void norIsAnyIfTheFirstByteNeverComes(int command) {
        assertThat(rig.write(command, 1, new byte[0]) & LOST_DATA).isNotZero();
        assertThat(rig.disk.isModified()).isFalse();
    }

    @Test
    void theDeletedDataMarkReadsBackAsARecordType() {
        rig.write(WRITE_SECTOR | 1, 4, noise(512));
        assertThat(rig.read(4)).isEqualTo(DONE | DELETED);
        rig.write(WRITE_SECTOR, 4, noise(512));
        assertThat(rig.read(4)).isEqualTo(DONE);
    }

    /** The check words are those of Python's binascii.crc_hqx. */
    @Test
    void readAddressFillsTheFifoOnlyAtTheThirdField() {
        rig.read(9);
        rig.prepareDma(false, 1);
        for (int moved : new int[] {0, 0, 16}) {
            assertThat(rig.run(READ_ADDRESS)).isEqualTo(DONE);
            assertThat(rig.bytesMoved()).isEqualTo(moved);
        }
        assertThat(HexFormat.of().formatHex(rig.buffer(16))).isEqualTo("00000102ca6f" + "000002029f3c" + "00000302");
        assertThat(rig.get(SECTOR)).as("the track's number").isZero();
    }

    @Test
    void readTrackGivesGapsMarksAndDataFromTheIndexOn() {
        rig.prepareDma(false, 20);
        assertThat(rig.run(READ_TRACK)).isEqualTo(DONE);
        assertThat(rig.bytesMoved()).isCloseTo(6250, within(16));
        assertThat(HexFormat.of().formatHex(rig.buffer(120)))
                .isEqualTo("4e".repeat(60) + "00".repeat(12) + "a1a1a1fe00000102ca6f" + "4e".repeat(22)
                        + "00".repeat(12) + "a1a1a1fb");
        assertThat(rig.memory.readBytes(BUFFER + 120 + 8 * 614, 512)).isEqualTo(rig.disk.readSector(8));
    }

    @Test
    void forceInterruptEndsAReadWhereItIs() {
        rig.read(9);
        rig.prepareDma(false, 9);
        rig.set(SECTOR, 1);
        rig.set(COMMAND, READ_SECTOR | MULTIPLE);
        rig.pass(70);
        assertThat(rig.time(FORCE_INTERRUPT)).isNegative();
        assertThat(rig.get(COMMAND) & 1).isZero();
        assertThat(rig.bytesMoved()).isBetween(2 * 512, 3 * 512);
    }

    @Test
    void theHardDiskPortNeverAnswersNorDisturbsTheFloppy() {
        rig.set(0x88, FORCE_INTERRUPT | 8);
        assertThat(rig.awaitInterrupt()).isNegative();
    }

    @Test
    void aMachineRestoredInTheMiddleOfAWriteGoesOnLikeTheUnbrokenOne() {
        rig.format(0, 2, 3, 1, 2);
        rig.memory.writeBytes(BUFFER, noise(1536));
        rig.prepareDma(true, 3);
        rig.set(SECTOR, 1);
        rig.set(COMMAND, WRITE_SECTOR | MULTIPLE);
        rig.machine.runFrames(2);
        assertThat(rig.bytesMoved()).isBetween(1, 511);

        FloppyRig restored = new FloppyRig(Geometry.SINGLE_SIDED);
        State.restore(restored.board, State.save(rig.board));
        rig.machine.runFrames(30);
        restored.machine.runFrames(30);

        assertThat(Arrays.copyOf(restored.board.drive(0).disk().bytes(), 1536)).isEqualTo(noise(1536));
        assertThat(Arrays.mismatch(State.save(restored.board), State.save(rig.board)))
                .isEqualTo(-1);
    }
}
