package facet.engine.rom;

import facet.hardware.bus.Memory;
import facet.m68k.Cpu;
import facet.m68k.Registers;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.call.TrapFrame;
import facet.tos.memory.SystemVariables;
import java.util.stream.IntStream;

/** Has the guest run a few instructions of ours, and then go on with its registers and memory as they were. */
final class Detour implements Stateful {
    /** The area in which TOS describes a crash. Nothing uses it while the system starts. */
    private static final int CODE = SystemVariables.PROC_LIVES;

    private static final int ILLEGAL = 0x4AFC;

    private final Cpu cpu;
    private final Memory memory;

    /** The stack pointers need no saving, since the code leaves the stack as it found it. */
    private int[] registers = new Registers().general();

    private byte[] covered = new byte[0];
    private int sr;
    private int pc;

    Detour(Cpu cpu, Memory memory) {
        this.cpu = cpu;
        this.memory = memory;
    }

    boolean isUnderWay() {
        return covered.length > 0;
    }

    /** Between two of the guest's instructions. The code runs in supervisor mode. */
    void start(IntStream code) {
        int[] words = IntStream.concat(code, IntStream.of(ILLEGAL)).toArray();
        covered = memory.readBytes(CODE, words.length * Short.BYTES);
        memory.writeWords(CODE, words);
        registers = Registers.of(cpu).general();
        sr = cpu.sr();
        pc = cpu.pc();
        cpu.setSr(sr | TrapFrame.SUPERVISOR);
        cpu.jump(CODE);
    }

    /** Whether the CPU is at the illegal instruction that follows the code. */
    boolean isAtEnd() {
        return isUnderWay() && cpu.pc() == CODE + covered.length - Short.BYTES;
    }

    void finish() {
        memory.writeBytes(CODE, covered);
        covered = new byte[0];
        new Registers(registers).giveTo(cpu, 0, 0);
        cpu.setSr(sr);
        cpu.jump(pc);
    }

    @Override
    public void exchange(State state) {
        state.ints("registers", registers);
        covered = state.blob("covered", covered);
        sr = state.int32("sr", sr);
        pc = state.int32("pc", pc);
    }
}
