package facet.gem.bios;

import static facet.gem.Rig.BIOS;
import static facet.gem.Rig.BUFFER;
import static facet.gem.Rig.GEMDOS;
import static facet.gem.Rig.XBIOS;
import static org.assertj.core.api.Assertions.assertThat;

import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.gem.Rig;
import facet.gem.gemdos.GemdosFunction;
import facet.gem.memory.SystemVariables;
import facet.gem.xbios.XbiosFunction;
import facet.hardware.Board;
import facet.hardware.ikbd.Key;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What needs something at the far end of a port, against tos.hyp. */
class DevicesTest {
    private static final long FORMAT_MAGIC = 0x87654321L;
    private static final int CHANNEL_A_VOLUME = 8;

    private final Rig rig = new Rig();
    private final StringBuilder sent = new StringBuilder();

    @Test
    void midiGoesOutAndComesIn() {
        rig.board.midi().connectOutput(this::record);
        rig.call(XBIOS, XbiosFunction.MIDIWS, 2, "abcd");
        rig.call(BIOS, BiosFunction.BCONOUT, 3, (int) 'e');
        rig.board.midi().receive(0x90);
        rig.run(2);

        assertThat(sent).hasToString("abce");
        assertThat(rig.call(BIOS, BiosFunction.BCONSTAT, 3)).isEqualTo(-1);
        assertThat(rig.call(BIOS, BiosFunction.BCONIN, 3)).isEqualTo(0x90);
        assertThat(rig.call(BIOS, BiosFunction.BCONSTAT, 3)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"0, 19200", "1, 9600", "7, 1200", "13, 110", "15, 50"})
    void theSerialPortSendsAtTheRateThatRsconfSets(int speed, int baud) {
        List<Long> times = new ArrayList<>();
        rig.board.mfp().connectSerial(value -> {
            record(value);
            times.add(rig.board.clock().now());
        });
        rig.call(XBIOS, XbiosFunction.RSCONF, speed, -1, -1, -1, -1, -1);
        assertThat(rig.call(GEMDOS, GemdosFunction.FWRITE, 2, 3L, "a\tb")).isEqualTo(3);
        rig.run(40);

        assertThat(sent).hasToString("a\tb");
        double bitsPerSecond = 10.0 * Board.CPU_HZ / (times.get(2) - times.get(1));
        assertThat(bitsPerSecond).isBetween(baud * 0.99, baud * 1.01);
    }

    @Test
    void theSerialPortIsReadFromItsIorec() {
        int iorec = rig.call(XBIOS, XbiosFunction.IOREC, 0);
        int ibuftl = 8;
        rig.memory.writeByte(rig.memory.readLong(iorec) + 1, 3);
        rig.memory.writeWord(iorec + ibuftl, 1);

        assertThat(rig.call(GEMDOS, GemdosFunction.CAUXIN)).isEqualTo(3);
    }

    @Test
    void thePrinterGetsEachCharacterOnce() {
        rig.board.psg().connectPrinter(this::record);

        assertThat(rig.call(GEMDOS, GemdosFunction.CPRNOS)).isEqualTo(-1);
        assertThat(rig.call(GEMDOS, GemdosFunction.CPRNOUT, (int) 'a')).isNotZero();
        assertThat(rig.call(GEMDOS, GemdosFunction.FWRITE, 3, 2L, "bb")).isEqualTo(2);
        assertThat(sent).hasToString("abb");
    }

    @Test
    void anAbsentPrinterTimesOut() {
        assertThat(rig.call(GEMDOS, GemdosFunction.CPRNOS)).isZero();
        rig.begin(GEMDOS, GemdosFunction.CPRNOUT.opcode(), (int) 'a');

        assertThat(rig.returnsWithin(31 * 72)).isTrue();
        assertThat(rig.cpu.d(0)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 0", "1, 16, 0", "4, 0, 16"})
    void contermSwitchesTheClickAndTheBell(int conterm, int afterKey, int afterBell) {
        rig.memory.writeByte(SystemVariables.CONTERM, conterm);
        rig.strike(Key.A);
        assertThat(takeVolume()).isEqualTo(afterKey);
        rig.call(GEMDOS, GemdosFunction.CCONOUT, 7);
        assertThat(takeVolume()).isEqualTo(afterBell);
    }

    @Test
    void controlSHoldsOutputUntilControlQAndOtherKeysStay() {
        rig.strike(Key.A);
        rig.strike(Key.CONTROL, Key.S);
        rig.begin(GEMDOS, GemdosFunction.CCONWS.opcode(), "text");
        assertThat(rig.returnsWithin(10)).isFalse();

        rig.strike(Key.CONTROL, Key.Q);
        assertThat(rig.call(GEMDOS, GemdosFunction.CNECIN)).isEqualTo(0x1E0061);
        assertThat(rig.call(GEMDOS, GemdosFunction.CCONIS)).isZero();
    }

    @ParameterizedTest
    @EnumSource(names = {"CCONIN", "CNECIN", "CCONRS", "CCONWS"})
    void controlCEndsTheProgram(GemdosFunction function) {
        rig.strike(Key.CONTROL, Key.C);
        rig.begin(GEMDOS, function.opcode(), "some text");
        rig.run(10);

        assertThat(rig.system.programs()).isEmpty();
        assertThat(rig.faults).isEmpty();
    }

    @Test
    void formattingGivesADiskTheTracksAndSectorsThatItLacked() {
        rig.board.drive(1).insert(new FloppyDisk(Geometry.SINGLE_SIDED));
        assertThat(rig.call(XBIOS, XbiosFunction.FLOPVER, (long) BUFFER, 0L, 1, 9, 5, 0, 2))
                .isNegative();
        assertThat(rig.words(BUFFER, 2)).containsExactly(10, 0);

        assertThat(format(10)).isZero();

        assertThat(rig.board.drive(1).disk().geometry()).isEqualTo(new Geometry(2, 81, 10));
        assertThat(rig.call(XBIOS, XbiosFunction.FLOPRD, (long) BUFFER, 0L, 1, 1, 80, 1, 10))
                .isZero();
        assertThat(rig.words(BUFFER, 10 * 256)).containsOnly(0x1234);
    }

    @Test
    void formattingIsRefusedWithoutAWritableDisk() {
        assertThat(format(9)).isEqualTo(-2);
        rig.board.drive(1).insert(new FloppyDisk(Geometry.SINGLE_SIDED));
        rig.board.drive(1).setWriteProtected(true);
        assertThat(format(9)).isEqualTo(-13);
    }

    @Test
    void rwabsWithoutABufferSetsTheMediaChangeUntilGetbpb() {
        assertThat(rig.call(BIOS, BiosFunction.RWABS, 0, 0L, 2, 0, 0)).isZero();
        assertThat(rig.call(BIOS, BiosFunction.MEDIACH, 0)).isEqualTo(2);
        rig.call(BIOS, BiosFunction.GETBPB, 0);
        assertThat(rig.call(BIOS, BiosFunction.MEDIACH, 0)).isZero();
    }

    @Test
    void aDriverOrSupexecRoutineMaySpoilAnyRegister() {
        // moveq #-1,d7; move.l d7,a6; move.w 4(sp),d0; rts
        rig.memory.writeWords(BUFFER, 0x7EFF, 0x2C47, 0x302F, 0x0004, 0x4E75);
        rig.memory.writeLong(SystemVariables.HDV_MEDIACH, BUFFER);
        rig.cpu.setD(7, 7);
        rig.cpu.setA(6, 6);

        assertThat(rig.call(BIOS, BiosFunction.MEDIACH, 5) & 0xFFFF).isEqualTo(5);
        rig.call(XBIOS, XbiosFunction.SUPEXEC, (long) BUFFER);
        assertThat(List.of(rig.cpu.d(7), rig.cpu.a(6))).containsExactly(7, 6);
    }

    @Test
    void writingAndRenamingSetTheArchiveBitAndReadingDoesNot() {
        int handle = rig.call(GEMDOS, GemdosFunction.FCREATE, "A", 0);
        assertThat(takeAttributes("A")).isEqualTo(0x20);
        rig.call(GEMDOS, GemdosFunction.FREAD, handle, 1L, (long) BUFFER);
        assertThat(takeAttributes("A")).isZero();
        rig.call(GEMDOS, GemdosFunction.FWRITE, handle, 1L, "x");
        assertThat(takeAttributes("A")).isEqualTo(0x20);
        rig.call(GEMDOS, GemdosFunction.FRENAME, 0, "A", "B");
        assertThat(takeAttributes("B")).isEqualTo(0x20);
    }

    private int format(int sectors) {
        rig.begin(XBIOS, XbiosFunction.FLOPFMT.opcode(), (long) BUFFER, 0L, 1, sectors, 80, 1, 3, FORMAT_MAGIC, 0x1234);
        assertThat(rig.returnsWithin(400)).isTrue();
        return rig.cpu.d(0);
    }

    private int takeAttributes(String name) {
        int attributes = rig.call(GEMDOS, GemdosFunction.FATTRIB, name, 0, 0);
        rig.call(GEMDOS, GemdosFunction.FATTRIB, name, 1, 0);
        return attributes;
    }

    private int takeVolume() {
        rig.run(3);
        int volume = rig.call(XBIOS, XbiosFunction.GIACCESS, 0, CHANNEL_A_VOLUME);
        rig.call(XBIOS, XbiosFunction.GIACCESS, 0, CHANNEL_A_VOLUME | 0x80);
        return volume;
    }

    private void record(int value) {
        sent.append((char) value);
    }
}
