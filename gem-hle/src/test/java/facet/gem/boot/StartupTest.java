package facet.gem.boot;

import static org.assertj.core.api.Assertions.assertThat;

import facet.disk.DosPath;
import facet.disk.DosTimestamp;
import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.Volume;
import facet.disk.VolumeException;
import facet.disk.fat.Fat12Volume;
import facet.disk.filesystem.FatVolume;
import facet.disk.hostfolder.HostVolume;
import facet.gem.Rig;
import facet.gem.geometry.Point;
import facet.hardware.IoAddress;
import facet.hardware.ikbd.Key;
import facet.hardware.video.Resolution;
import facet.tos.memory.SystemVariables;
import facet.tos.program.LoadedProgram;
import facet.tos.system.GuestFault;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The order and the conditions are those of tos.hyp's system variables and reset vector. */
class StartupTest {
    private static final String RTS = "4E75";
    private static final String LOOP = "60FE";
    private static final String ILLEGAL = "4AFC";
    private static final String PTERM0 = "4267 4E41";
    /** pea $200; move.w #Ptermres,-(sp); trap #1 */
    private static final String PTERMRES = "4267 4878 0200 3F3C 0031 4E41";
    /** move.l 4.w,a0; jmp (a0) */
    private static final String RESET = "2078 0004 4ED0";
    /** clr.l -(sp); move.w #Super,-(sp); trap #1 */
    private static final String SUPER = "42A7 3F3C 0020 4E41";

    private static final int LOG = 0x80000;

    private final FloppyDisk disk = Fat12Volume.format(Geometry.DOUBLE_SIDED);

    @Test
    void theBootSectorRunsFirstThenTheAutoFolderInItsOrderThenTheProgram() throws Exception {
        bootSector(log(1), RTS);
        file("AUTO\\Z.PRG", log(2), PTERM0);
        file("AUTO\\SKIPPED.TOS", log(9), PTERM0);
        file("AUTO\\A.PRG", log(3), PTERM0);
        file("MAIN.PRG", log(4), PTERM0);

        Rig rig = boot("A:\\MAIN.PRG");

        assertThat(rig.memory.readLong(LOG)).isEqualTo(0x1234);
        assertDesktop(rig);
    }

    @ParameterizedTest
    @CsvSource({"false, true, 2", "true, true, 0", "false, false, 0"})
    void theBootDriveIsTheHardDiskIfThereIsNoFloppy(boolean hasFloppy, boolean hasDriveC, int bootDrive) {
        Rig rig = boot(null);
        if (!hasFloppy) {
            rig.board.drive(0).eject();
        }
        if (hasDriveC) {
            rig.system.mount('C', HostVolume.inMemory());
        }
        rig.board.reset();
        rig.run(100);

        assertThat(rig.memory.readWord(SystemVariables.BOOTDEV)).isEqualTo(bootDrive);
    }

    @Test
    void aFloppyThatIsPutInLaterBootsAsIfItHadBeenThere() throws Exception {
        Rig rig = boot(null);
        rig.board.drive(0).eject();
        rig.system.mount('C', HostVolume.inMemory());
        rig.board.reset();
        rig.run(100);
        String logBootdev = "33F8 0446 0008 0010";
        bootSector(logBootdev, log(1), RTS);
        file("AUTO\\A.PRG", log(2), PTERM0);
        rig.board.drive(0).insert(disk);
        rig.board.reset();
        rig.run(100);
        assertThat(rig.memory.readLong(LOG)).isEqualTo(0x12);
        assertThat(rig.memory.readWord(LOG + 0x10)).as("the loader's drive").isZero();
    }

    @Test
    void aBootDriveThatAProgramHasChosenOutlivesAReset() throws Exception {
        Rig rig = boot(null);
        file("AUTO\\A.PRG", log(1), PTERM0);
        rig.board.drive(0).eject();
        rig.system.mount('C', FatVolume.on(disk));
        rig.memory.writeWord(SystemVariables.BOOTDEV, 2);
        rig.board.reset();
        rig.run(100);
        assertThat(rig.memory.readLong(LOG)).isOne();
    }

    @Test
    void anAutoProgramMayStartGemThroughExecOs() throws Exception {
        String jumpThroughExecOs = "2078 04FE 4ED0";
        file("AUTO\\A.PRG", SUPER, log(1), jumpThroughExecOs);
        file("AUTO\\B.PRG", log(2), PTERM0);

        Rig rig = boot(null);

        assertThat(rig.memory.readLong(LOG)).isEqualTo(1);
        assertThat(rig.system.menuTree()).isNotZero();
    }

    @Test
    void aSectorWithAnotherChecksumDoesNotRun() {
        bootSector(log(1), RTS);
        byte[] sector = disk.readSector(0);
        sector[511]++;
        disk.writeSector(0, sector);

        assertThat(boot(null).memory.readLong(LOG)).isZero();
    }

    @Test
    void theBootSectorFindsSupervisorModeLowResolutionItsDriveSelectedAndNoPointer() {
        bootSector(LOOP);
        Rig rig = new Rig(Resolution.MEDIUM, List.of(), disk, null);
        rig.move(10, 10);

        assertThat(rig.cpu.pc()).isEqualTo(rig.memory.readLong(SystemVariables.DSKBUFP) + 0x20);
        assertThat(rig.cpu.sr() & 0xFF00).isEqualTo(0x2300);
        assertThat(rig.board.resolution()).isEqualTo(Resolution.LOW);
        assertThat(rig.board.renderFrame().pixels()).containsOnly(0xFFFFFF);
        assertThat(rig.system.lineA().pointer()).isEqualTo(new Point(159, 99));
        rig.memory.writeByte(IoAddress.PSG_SELECT, 14);
        assertThat(rig.memory.readByte(IoAddress.PSG_SELECT) & 7).isEqualTo(0b101);
    }

    /** As on EmuTOS, which does so for Multi TOS Booter. */
    @Test
    void rwabsCountsOneSideUntilGetbpb() {
        // Sector 9 is the first of track 0's second side, and sector 18 of track 1's first.
        disk.writeSector(9, ByteBuffer.allocate(512).putInt(9).array());
        disk.writeSector(18, ByteBuffer.allocate(512).putInt(18).array());
        String readSector9 = "4267 3F3C 0009 3F3C 0001 4879 0008 %04X 3F3C 0002 3F3C 0004 4E4D";
        String getbpb = "4267 3F3C 0007 4E4D";
        bootSector(readSector9.formatted(0), getbpb, readSector9.formatted(0x200), LOOP);

        Rig rig = boot(null);

        assertThat(rig.memory.readLong(LOG)).isEqualTo(18);
        assertThat(rig.memory.readLong(LOG + 0x200)).isEqualTo(9);
    }

    /** Adventures made with STAC copy themselves there, and still need their basepage. */
    @Test
    void aProgramsBasepageLiesBelow1F120() {
        assertThat(new Rig().system.programs().get(0).text()).isLessThanOrEqualTo(0x1F120);
    }

    /** Indigo loads itself there and leaves the system's interrupts running. */
    @Test
    void beforeGemNoInterruptWritesFrom6000Up() throws Exception {
        // lea $5FF0,sp
        file("AUTO\\GAME.PRG", SUPER, "4FF8 5FF0", LOOP);
        Rig rig = boot(null);
        int bytes = rig.system.programs().get(0).basepage() - 0x6000;
        rig.memory.clear(0x6000, bytes);

        rig.strike(Key.A);
        rig.board.ikbd().moveMouse(5, 5);
        rig.run(50);

        assertThat(rig.memory.readBytes(0x6000, bytes)).containsOnly(0);
        assertThat(rig.faults).isEmpty();
    }

    @Test
    void aBootSectorThatNeverReturnsIsWaitedForOnlySoLong() {
        String vsyncForEver = "3F3C 0025 4E4E 548F 60F6";
        bootSector(vsyncForEver);
        Rig rig = boot(null);
        assertThat(rig.system.isBusy()).isTrue();

        rig.run(10 * 72);
        assertThat(rig.system.isBusy()).isFalse();
    }

    @Test
    void aBootSectorThatWaitsForAKeyIsAtRest() {
        String bconin = "2F3C 0002 0002 4E4D 588F";
        bootSector(bconin, RTS);
        Rig rig = boot(null);
        assertThat(rig.system.isBusy()).isFalse();
        assertThat(rig.system.menuTree()).isZero();

        rig.strike(Key.SPACE);
        rig.run(30);
        assertDesktop(rig);
    }

    @Test
    void anAutoProgramFindsNoAesAndNeedNotReturn() throws Exception {
        String aesCallWithAWildBlock = "303C 00C8 223C 00F0 0000 4E42";
        file("AUTO\\GAME.PRG", aesCallWithAWildBlock, log(1), LOOP);
        Rig rig = boot(null);

        assertThat(rig.memory.readLong(LOG)).isOne();
        assertThat(rig.faults).isEmpty();
        assertThat(rig.system.isBusy()).isFalse();
    }

    @Test
    void aResidentProgramKeepsItsMemoryAndGemGetsItsMouseBack() throws Exception {
        String initmousOff = "42A7 42A7 42A7 4E4E";
        file("AUTO\\STAYS.PRG", initmousOff, PTERMRES);
        file("MAIN.PRG", LOOP);
        Rig rig = boot("A:\\MAIN.PRG");
        rig.move(30, 40);

        List<LoadedProgram> programs = rig.system.programs();
        assertThat(programs).extracting(LoadedProgram::name).containsExactly("STAYS", "MAIN");
        assertThat(programs.get(1).basepage())
                .isGreaterThanOrEqualTo(programs.get(0).basepage() + 0x200);
        assertThat(rig.system.lineA().pointer()).isEqualTo(new Point(30, 40));
    }

    @Test
    void bootingGoesOnAfterCrashesAndBadFiles() throws Exception {
        bootSector(ILLEGAL);
        file("AUTO\\CRASHES.PRG", ILLEGAL);
        FatVolume.on(disk).create(DosPath.parse("AUTO\\EMPTY.PRG"), 0, new DosTimestamp(0, 0));
        Rig rig = boot(null);

        assertThat(rig.faults).extracting(GuestFault::program).containsExactly("The boot sector", "CRASHES");
        assertThat(rig.notices).containsExactly("A:\\AUTO\\EMPTY.PRG was not started: not a TOS program");
        assertThat(rig.system.menuTree()).isNotZero();
    }

    @Test
    void cmdloadRunsCommandPrgAfterTheAutoFolder() throws Exception {
        String setCmdload = "50F8 0482";
        bootSector(setCmdload, RTS);
        file("COMMAND.PRG", log(2), LOOP);
        file("AUTO\\A.PRG", log(1), PTERM0);
        Rig rig = boot(null);

        assertThat(rig.memory.readLong(LOG)).isEqualTo(0x12);
        assertThat(rig.system.menuTree()).isZero();
    }

    @Test
    void aGdosSeesGemOpenTheScreen() throws Exception {
        String hookTrap2 = "23F8 0088 0008 0010 41FA 0012 21C8 0088";
        String logOpcodeAndDevice = "2041 2250 33D1 0008 0000 2268 0004 33D1 0008 0002";
        String passOn = "2F39 0008 0010 4E75";
        file("AUTO\\GDOS.PRG", SUPER, hookTrap2, PTERMRES, logOpcodeAndDevice, passOn);
        Rig rig = boot(null);

        assertThat(rig.memory.readLong(LOG))
                .as("v_opnwk for the monochrome screen")
                .isEqualTo(0x0001_0004);
        assertDesktop(rig);
    }

    @Test
    void aResetBootsAgainWithoutTheProgramThatCausedIt() throws Exception {
        bootSector(log(1), RTS);
        file("AUTO\\STAYS.PRG", log(2), PTERMRES);
        file("MAIN.PRG", log(3), SUPER, RESET);
        Rig rig = boot("A:\\MAIN.PRG");

        assertThat(rig.memory.readLong(LOG)).isEqualTo(0x12312);
        assertThat(rig.system.programs()).extracting(LoadedProgram::name).containsExactly("STAYS");
        assertDesktop(rig);
    }

    @ParameterizedTest
    @CsvSource({"0x31415926, 0x752019F3, 7, 0xF0000", "0, 0x752019F3, 0, 0xF0000", "0x31415926, 0, 0, 0x100000"})
    void aWarmResetHonoursResvalidAndPhystop(int resvalid, int memvalid, int logged, int phystop) {
        Rig rig = boot(null);
        String clearResvalidAndReturn = "42B8 0426 4ED6";
        rig.memory.writeWords(0xF0000, words(log(7), clearResvalidAndReturn));
        rig.memory.writeLong(SystemVariables.RESVECTOR, 0xF0000);
        rig.memory.writeLong(SystemVariables.RESVALID, resvalid);
        rig.memory.writeLong(SystemVariables.MEMVALID, memvalid);
        rig.memory.writeLong(SystemVariables.PHYSTOP, 0xF0000);

        rig.board.reset();
        rig.run(30);

        assertThat(rig.memory.readLong(LOG)).isEqualTo(logged);
        assertThat(rig.memory.readLong(SystemVariables.V_BAS_AD)).isEqualTo(phystop - 0x8000);
        assertDesktop(rig);
    }

    /** The page's form is the one that EmuTOS documents for every TOS, though it runs none itself. */
    @Test
    void residentPagesRunFromTheTopDownBetweenTheBootSectorAndTheAutoFolder() throws Exception {
        Rig rig = boot(null);
        bootSector(log(1), RTS);
        file("AUTO\\A.PRG", log(5), PTERM0);
        residentPage(rig, 0x600, 0x600, 0x5678, log(4), RTS);
        residentPage(rig, 0xF7E00, 0xF7E00, 0x5678, log(2), RTS);
        residentPage(rig, 0x90000, 0x90000, 0x5678, log(3), ILLEGAL);
        residentPage(rig, 0xA0000, 0xA0000, 0x5679, log(9), RTS);
        residentPage(rig, 0xB0000, 0xB0200, 0x5678, log(9), RTS);
        residentPage(rig, 0xC0100, 0xC0100, 0x5678, log(9), RTS);

        rig.board.reset();
        rig.run(60);

        assertThat(rig.memory.readLong(LOG)).isEqualTo(0x12345);
        assertThat(rig.faults).hasSize(1);
        assertThat(rig.system.menuTree()).isNotZero();
    }

    @ParameterizedTest
    @CsvSource({"0x752019F3, 0x12345678", "0, 0"})
    void theRecordOfACrashOutlivesAWarmResetOnly(int memvalid, int procLives) throws Exception {
        file("MAIN.PRG", ILLEGAL);
        Rig rig = boot("A:\\MAIN.PRG");
        rig.memory.writeLong(SystemVariables.MEMVALID, memvalid);

        rig.board.reset();
        rig.run(30);

        assertThat(rig.memory.readLong(SystemVariables.PROC_LIVES)).isEqualTo(procLives);
    }

    private static void residentPage(Rig rig, int address, int self, int checksum, String... code) {
        rig.memory.writeLong(address, 0x12123456);
        rig.memory.writeLong(address + 4, self);
        rig.memory.writeWords(address + 8, words(code));
        int sum = IntStream.range(0, 255)
                .map(i -> rig.memory.readWord(address + 2 * i))
                .sum();
        rig.memory.writeWord(address + 510, (checksum - sum) & 0xFFFF);
    }

    private static void assertDesktop(Rig rig) {
        assertThat(rig.faults).isEmpty();
        assertThat(rig.system.menuTree()).isNotZero();
        assertThat(rig.system.isBusy()).isFalse();
    }

    private Rig boot(String run) {
        Rig rig = new Rig(Resolution.HIGH, List.of(), disk, run);
        rig.run(30);
        return rig;
    }

    /** Shifts a digit into the longword at {@link #LOG}. */
    private static String log(int digit) {
        return "2039 0008 0000 E988 0000 000" + digit + " 23C0 0008 0000";
    }

    private static int[] words(String... code) {
        return Arrays.stream(String.join(" ", code).split(" "))
                .mapToInt(word -> Integer.parseInt(word, 16))
                .toArray();
    }

    private void bootSector(String... code) {
        ByteBuffer sector = ByteBuffer.wrap(disk.readSector(0));
        sector.putShort((short) 0x601E).position(0x20);
        IntStream.of(words(code)).forEach(word -> sector.putShort((short) word));
        int sum = IntStream.range(0, 255).map(i -> sector.getShort(2 * i)).sum();
        disk.writeSector(0, sector.putShort(510, (short) (0x1234 - sum)).array());
    }

    private void file(String name, String... code) throws VolumeException {
        Volume volume = FatVolume.on(disk);
        DosPath path = DosPath.parse(name);
        if (volume.find(path.parent()).isEmpty()) {
            volume.makeFolder(path.parent(), new DosTimestamp(0, 0));
        }
        volume.create(path, 0, new DosTimestamp(0, 0));
        byte[] program = Rig.program(words(code));
        // The fast-load flag, without which loading would clear the log.
        program[25] = 1;
        volume.write(path, 0, program);
    }
}
