package facet.engine.trap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import facet.engine.trap.SystemCall.Kind;
import facet.hardware.Board;
import facet.hardware.bus.Memory;
import facet.hardware.bus.Rom;
import facet.hardware.memory.RamSize;
import facet.hardware.video.Monitor;
import facet.m68k.BusError;
import facet.m68k.Cpu;
import facet.m68k.Vector;
import facet.state.State;
import facet.tos.program.LoadedProgram;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs real trap and RTE instructions; the test plays the system that schedules them. */
class TrapWatcherTest implements TrapListener {
    private static final int TRAP_0 = 0x4E40;
    private static final int RTE = 0x4E73;
    private static final int HANDLER = 0x1000;
    private static final int SYSTEM_STACK = 0x2000;
    private static final int SITE = 0x10100;
    private static final int STACK = 0x18000;
    private static final int BLOCK = 0x19000;

    private final Board board =
            new Board(RamSize.K512, Monitor.MONOCHROME, new Rom(Rom.BASE_192K, new byte[192 << 10]));
    private final Cpu cpu = board.cpu();
    private final Memory memory = board.memory();
    private final List<SystemCall> called = new ArrayList<>();
    private final List<SystemCall> returned = new ArrayList<>();
    private LoadedProgram program = new LoadedProgram("GAME", 0x10000, 0x20000, 1);
    private TrapWatcher watcher;

    @Override
    public void called(SystemCall call) {
        called.add(call);
    }

    @Override
    public void returned(SystemCall call) {
        returned.add(call);
    }

    @BeforeEach
    void watch() {
        memory.writeWord(HANDLER, RTE);
        for (int trap = 0; trap < 16; trap++) {
            memory.writeLong(Vector.address(Vector.trap(trap)), HANDLER);
        }
        watcher = new TrapWatcher(cpu, memory, address -> program.contains(address) ? program : null);
        watcher.add(this);
        cpu.setObserver(watcher);
    }

    @ParameterizedTest
    @CsvSource({"1, GEMDOS", "13, BIOS", "14, XBIOS"})
    void findsTheOpcodeOnTheStack(int trap, Kind kind) {
        memory.writeWord(STACK, 9);
        trap(trap, SITE, STACK);
        assertThat(called).containsExactly(new SystemCall(kind, 9, program, SITE, STACK + 2));
        assertThat(returned).isEmpty();

        cpu.step();
        assertThat(returned).isEqualTo(called);
    }

    @ParameterizedTest
    @CsvSource({"0x73, VDI", "0x123400C8, AES"})
    void findsTheOpcodeInTheControlArray(int d0, Kind kind) {
        memory.writeLong(BLOCK, BLOCK + 0x20);
        memory.writeWord(BLOCK + 0x20, 25);
        gem(d0, BLOCK);

        assertThat(called).containsExactly(new SystemCall(kind, 25, program, SITE, BLOCK));
    }

    @Test
    void gemWithZeroIsPterm0() {
        gem(0, 0);
        assertThat(called).containsExactly(new SystemCall(Kind.GEMDOS, 0, program, SITE, STACK));
    }

    @Test
    void ignoresTheSystemOtherTrapsAndWildPointers() {
        trap(1, 0x3000, STACK);
        trap(3, SITE, STACK);
        trap(1, SITE, 0xD00000);
        gem(-2, BLOCK);
        gem(0x73, 0xD00000);
        cpu.step();

        assertThat(called).isEmpty();
        assertThat(returned).isEmpty();
    }

    @Test
    void callsFromOnePlaceReturnInAnyOrderByTheirStacks() {
        trap(1, SITE, STACK);
        trap(1, SITE, STACK - 0x100);

        resume(SITE, STACK - 0x200);
        resume(SITE + 8, STACK);
        assertThat(returned).isEmpty();
        resume(SITE, STACK);
        resume(SITE, STACK);
        resume(SITE, STACK - 0x100);
        assertThat(returned).isEqualTo(called);
    }

    @Test
    void superReturnsOnAnotherStack() {
        memory.writeWord(STACK, 0x20);
        trap(1, SITE, STACK);
        resume(SITE, STACK - 0x100);

        assertThat(returned).hasSize(1);
    }

    @Test
    void aCallDoesNotReturnToTheProgramThatTookItsPlace() {
        trap(1, SITE, STACK);
        program = new LoadedProgram("GAME", 0x10000, 0x20000, 2);
        resume(SITE, STACK);

        assertThat(returned).isEmpty();
    }

    @Test
    void callsThatNeverReturnDoNotPileUp() {
        for (int i = 0; i < 3000; i++) {
            program = new LoadedProgram("GAME", 0x10000, 0x20000, i / 100);
            trap(1, SITE, STACK - 2 * i);
        }
        assertThat(State.save(watcher).length).isLessThan(5000);

        cpu.step();
        assertThat(returned).containsExactly(called.get(2999));
    }

    @Test
    void aRestoredWatcherSeesTheReturn() {
        trap(1, SITE, STACK);
        byte[] saved = State.save(watcher);
        watch();
        State.restore(watcher, saved);
        cpu.step();

        assertThat(returned).hasSize(1).isEqualTo(called);
    }

    @Test
    void anObserverNeverTouchesAChip() {
        int keyboardData = 0xFFFFFC02;
        assertThatExceptionOfType(BusError.class).isThrownBy(() -> new PassiveMemory(memory).readByte(keyboardData));
    }

    private void gem(int d0, int d1) {
        cpu.setD(0, d0);
        cpu.setD(1, d1);
        trap(2, SITE, STACK);
    }

    private void trap(int number, int site, int userStack) {
        memory.writeWord(site, TRAP_0 + number);
        cpu.setSr(0);
        cpu.setUsp(userStack);
        cpu.setSsp(SYSTEM_STACK);
        cpu.jump(site);
        cpu.step();
    }

    private void resume(int site, int userStack) {
        cpu.setSr(0x2700);
        cpu.setUsp(userStack);
        cpu.setSsp(SYSTEM_STACK - 6);
        memory.writeWord(SYSTEM_STACK - 6, 0);
        memory.writeLong(SYSTEM_STACK - 4, site + 2);
        cpu.jump(HANDLER);
        cpu.step();
    }
}
