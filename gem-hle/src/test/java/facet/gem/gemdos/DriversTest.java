package facet.gem.gemdos;

import static facet.gem.Rig.BIOS;
import static facet.gem.Rig.BUFFER;
import static facet.gem.Rig.GEMDOS;
import static org.assertj.core.api.Assertions.assertThat;

import facet.disk.FloppyDisk;
import facet.gem.Rig;
import facet.hardware.ikbd.Key;
import facet.tos.call.BiosFunction;
import facet.tos.call.GemdosFunction;
import facet.tos.memory.SystemVariables;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** GEMDOS over programs' own drivers and over floppies that come and go. The codes are those of tos.hyp. */
class DriversTest {
    private static final int CODE = 0x70000;
    private static final int BPB = 0x7F000;
    private static final int VARIABLE = 0x7F020;
    private static final int RAM_DISK = 0x80000;
    private static final int BIOS_VECTOR = 0xB4;

    /** cmp.w #3,4(sp); bne next; move.l #BPB,d0; rts */
    private static final String GETBPB = "0C6F 0003 0004 6608 203C 0007 F000 4E75";

    /** cmp.w #3,4(sp); bne next; move.l VARIABLE,d0; clr.l VARIABLE; rts */
    private static final String MEDIACH = "0C6F 0003 0004 660E 2039 0007 F020 42B9 0007 F020 4E75";

    /** For drive D, copies the sectors byte by byte from or to RAM_DISK. */
    private static final String RWABS = "0C6F 0003 000E 6630 302F 000C C0FC 0200 0680 0008 0000 2040 226F 0006"
            + " 082F 0000 0005 6702 C149 322F 000A C2FC 0200 12D8 5381 66FA 7000 4E75";

    private final Rig rig = new Rig();

    @ParameterizedTest
    @CsvSource({"0, 3, 03f0ff", "1, 4, 0300ffff"})
    void aRamDiskHoldsFilesInEitherKindOfFat(int flags, int firstEntry, String chain) {
        installRamDisk(flags);
        rig.memory.writeWords(BUFFER + 1500, 0x1234);

        int handle = rig.call(GEMDOS, GemdosFunction.FCREATE, "D:\\A.TXT", 0);
        assertThat(rig.call(GEMDOS, GemdosFunction.FWRITE, handle, 2000L, (long) BUFFER))
                .isEqualTo(2000);

        for (int fat : new int[] {1, 3}) {
            assertThat(rig.memory.readBytes(RAM_DISK + fat * 512 + firstEntry, firstEntry))
                    .asHexString()
                    .isEqualToIgnoringCase(chain);
        }
        assertThat(rig.memory.readBytes(RAM_DISK + 5 * 512, 11)).asString().isEqualTo("A       TXT");
        assertThat(rig.memory.readWord(RAM_DISK + 7 * 512 + 1500)).isEqualTo(0x1234);
        assertThat(rig.call(GEMDOS, GemdosFunction.FOPEN, "A:\\IDLE.PRG", 0)).isPositive();
        assertThat(rig.call(GEMDOS, GemdosFunction.FOPEN, "E:\\A.TXT", 0)).isEqualTo(-33);
    }

    @Test
    void aDriversMediaChangeClosesItsFiles() {
        installRamDisk(1);
        int handle = rig.call(GEMDOS, GemdosFunction.FCREATE, "D:\\A.TXT", 0);
        rig.memory.writeLong(VARIABLE, 2);

        assertThat(rig.call(GEMDOS, GemdosFunction.FWRITE, handle, 1L, "x")).isEqualTo(-37);
    }

    @ParameterizedTest
    @ValueSource(strings = {"60FE", "4AFC", "4267 4E41", "4E72 2700", "5278 8240 4A38 FA23 4A38 8800 4A38 8209 60EE"})
    void aDriverThatHangsOrCrashesGivesAnError(String code) {
        installRamDisk(1);
        rig.hook(SystemVariables.HDV_RW, CODE + 0x300, code);
        rig.cpu.setA(1, 1986);

        assertThat(rig.call(GEMDOS, GemdosFunction.FOPEN, "D:\\A.TXT", 0)).isEqualTo(-11);
        assertThat(rig.cpu.a(1)).isEqualTo(1986);
    }

    @Test
    void aHookInTrap13SeesTheConsoleAndCannotSpoilRegisters() {
        // move.l 6(sp),VARIABLE; move.w 10(sp),VARIABLE+4; moveq #0,d1
        rig.hook(BIOS_VECTOR, CODE, "23EF 0006 0007 F020 33EF 000A 0007 F024 7200");
        rig.cpu.setD(1, 1986);
        rig.call(GEMDOS, GemdosFunction.CCONOUT, (int) 'x');

        assertThat(rig.words(VARIABLE, 3)).containsExactly(3, 2, (int) 'x');
        assertThat(rig.cpu.d(1)).isEqualTo(1986);
    }

    @Test
    void anotherFloppyClosesFilesAndLeavesTheFolder() {
        rig.call(GEMDOS, GemdosFunction.DCREATE, "SUB");
        int handle = rig.call(GEMDOS, GemdosFunction.FCREATE, "A.TXT", 0);
        rig.call(GEMDOS, GemdosFunction.DSETPATH, "SUB");
        rig.board.drive(0).insert(Rig.disk("A.TXT", new byte[9]));

        assertThat(rig.call(BIOS, BiosFunction.MEDIACH, 0)).isEqualTo(2);
        assertThat(rig.call(BIOS, BiosFunction.RWABS, 0, (long) BUFFER, 1, 0, 0))
                .isEqualTo(-14);
        assertThat(rig.call(BIOS, BiosFunction.RWABS, 2, (long) BUFFER, 1, 0, 0))
                .isZero();
        assertThat(rig.call(GEMDOS, GemdosFunction.FWRITE, handle, 1L, "x")).isEqualTo(-37);
        assertThat(rig.call(GEMDOS, GemdosFunction.FOPEN, "A.TXT", 0)).isPositive();
        assertThat(rig.call(BIOS, BiosFunction.MEDIACH, 0)).isZero();
    }

    @Test
    void theCriticalErrorHandlerRetriesUntilTheDiskIsBack() {
        int handle = rig.call(GEMDOS, GemdosFunction.FOPEN, "IDLE.PRG", 0);
        FloppyDisk disk = rig.board.drive(0).disk();
        rig.board.drive(0).eject();
        // move.l 4(sp),VARIABLE; move.l #$10000,d0; rts
        rig.hook(SystemVariables.ETV_CRITIC, CODE, "23EF 0004 0007 F020 203C 0001 0000 4E75");

        rig.begin(GEMDOS, GemdosFunction.FREAD.opcode(), handle, 2L, (long) BUFFER);
        assertThat(rig.returnsWithin(3)).isFalse();
        assertThat(rig.words(VARIABLE, 2)).containsExactly(-2, 0);
        rig.board.drive(0).insert(disk.copy());

        assertThat(rig.returnsWithin(3)).isTrue();
        assertThat(rig.memory.readWord(BUFFER)).isEqualTo(0x601A);
    }

    @Test
    void theCriticalErrorHandlerChoosesTheErrorOfAProtectedDisk() {
        rig.board.drive(0).setWriteProtected(true);
        // move.l 4(sp),VARIABLE; moveq #-1,d0; rts
        rig.hook(SystemVariables.ETV_CRITIC, CODE, "23EF 0004 0007 F020 70FF 4E75");

        assertThat(rig.call(BIOS, BiosFunction.RWABS, 1, (long) BUFFER, 1, 0, 0))
                .isEqualTo(-1);
        assertThat(rig.words(VARIABLE, 2)).containsExactly(-13, 0);
        assertThat(rig.call(GEMDOS, GemdosFunction.FDELETE, "IDLE.PRG")).isEqualTo(-1);
    }

    @Test
    void gemAsksWhetherToRetryButNotOfADriveThatWasAlwaysEmpty() {
        assertThat(rig.call(GEMDOS, GemdosFunction.FDELETE, "B:IDLE.PRG")).isEqualTo(-33);
        rig.board.drive(0).setWriteProtected(true);
        rig.begin(GEMDOS, GemdosFunction.FDELETE.opcode(), "IDLE.PRG");
        assertThat(rig.returnsWithin(30)).isFalse();

        rig.board.drive(0).setWriteProtected(false);
        rig.strike(Key.RETURN);
        assertThat(rig.returnsWithin(30)).isTrue();
        assertThat(rig.cpu.d(0)).isZero();
    }

    private void installRamDisk(int flags) {
        rig.memory.writeWords(BPB, 512, 2, 1024, 2, 2, 3, 7, 100, flags);
        rig.hook(SystemVariables.HDV_BPB, CODE, GETBPB);
        rig.hook(SystemVariables.HDV_MEDIACH, CODE + 0x100, MEDIACH);
        rig.hook(SystemVariables.HDV_RW, CODE + 0x200, RWABS);
    }
}
