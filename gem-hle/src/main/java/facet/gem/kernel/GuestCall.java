package facet.gem.kernel;

import facet.gem.rom.Label;
import facet.gem.rom.SystemRom;
import facet.hardware.bus.Memory;
import facet.m68k.Cpu;
import facet.m68k.Registers;
import facet.state.State;
import java.util.Arrays;

/** Calls guest code in supervisor mode, as TOS's BIOS does: d3 to d7 and a3 to a6 are kept, and d0 is the result. */
public final class GuestCall implements Task {
    /** How many words the routine finds from 4(sp) up; enough for Rwabs. */
    public static final int ARGUMENT_WORDS = SystemRom.ARGUMENT_WORDS;

    private final Kernel kernel;
    private final Registers saved = new Registers();
    private final int[] arguments;
    private int routine;
    private boolean called;
    private boolean keepsAll;

    public GuestCall(Kernel kernel, int routine, int... arguments) {
        this.kernel = kernel;
        this.routine = routine;
        this.arguments = Arrays.copyOf(arguments, ARGUMENT_WORDS);
    }

    /** Keeps every register but d0, as GEMDOS does. */
    public GuestCall keepingAll() {
        keepsAll = true;
        return this;
    }

    @Override
    public boolean step() {
        Cpu cpu = kernel.cpu();
        if (called) {
            // A system call must keep d3 to d7 and a3 to a6, or all but d0.
            saved.giveTo(cpu, keepsAll ? 1 : 3, keepsAll ? 0 : 3);
            return true;
        }
        called = true;
        saved.takeFrom(cpu);
        push(kernel, arguments);
        kernel.jump(routine);
        return false;
    }

    /** Puts the arguments and the return address on the supervisor stack. */
    static void push(Kernel kernel, int[] arguments) {
        Cpu cpu = kernel.cpu();
        Memory memory = kernel.memory();
        int stack = cpu.ssp() - ARGUMENT_WORDS * Short.BYTES - Integer.BYTES;
        memory.writeLong(stack, kernel.address(Label.DROP_ARGUMENTS));
        memory.writeWords(stack + Integer.BYTES, Arrays.copyOf(arguments, ARGUMENT_WORDS));
        cpu.setSsp(stack);
    }

    @Override
    public void exchange(State state) {
        state.part("saved", saved);
        state.ints("arguments", arguments);
        routine = state.int32("routine", routine);
        called = state.bool("called", called);
        keepsAll = state.bool("keeps-all", keepsAll);
    }
}
