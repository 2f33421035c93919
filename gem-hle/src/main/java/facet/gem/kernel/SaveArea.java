package facet.gem.kernel;

import facet.gem.rom.Label;
import facet.hardware.bus.Memory;
import facet.m68k.Cpu;
import facet.tos.call.TrapFrame;
import facet.tos.memory.SystemVariables;

/**
 * The frames at savptr, one for each BIOS or XBIOS call in progress. As on TOS, such a call runs on its caller's stack,
 * and the ROM returns from it by that frame alone. So a routine may come back on any stack, or change where the call
 * returns to, as ProPack's unpacker does.
 */
public final class SaveArea {
    /** A frame has d3 to d7, a3 to a6, the supervisor stack pointer, the return address and the status register. */
    private static final int FRAME_BYTES = 46;

    private static final int FIRST_KEPT = 3;
    private static final int DATA_REGISTERS = 8;
    private static final int STACK_POINTER = 7;

    private final Kernel kernel;
    private final Cpu cpu;
    private final Memory memory;

    SaveArea(Kernel kernel) {
        this.kernel = kernel;
        cpu = kernel.cpu();
        memory = kernel.memory();
    }

    /** Begins the call, and takes its function number off the stack. */
    public int enter() {
        TrapFrame trap = kernel.frame();
        int status = trap.statusRegister();
        int stack = trap.callerStack(cpu);
        int function = memory.readShort(stack);
        int next = memory.readLong(SystemVariables.SAVPTR) - FRAME_BYTES;
        memory.writeLong(SystemVariables.SAVPTR, next);
        for (int n = FIRST_KEPT; n < DATA_REGISTERS; n++, next += Integer.BYTES) {
            memory.writeLong(next, cpu.d(n));
        }
        for (int n = FIRST_KEPT; n < STACK_POINTER; n++, next += Integer.BYTES) {
            memory.writeLong(next, cpu.a(n));
        }
        memory.writeLong(next, trap.address() + TrapFrame.BYTES);
        memory.writeLong(next + Integer.BYTES, trap.returnAddress());
        memory.writeWord(next + 2 * Integer.BYTES, status);
        continueAt(kernel.address(Label.BIOS_RETURN), stack + Short.BYTES);
        return function;
    }

    /** Makes {@code routine} the rest of the call. It finds the call's arguments from 4(sp) up. */
    public void leaveTo(int routine) {
        cpu.setA(0, routine);
        cpu.setA(1, memory.readLong(SystemVariables.SAVPTR));
        continueAt(routine, cpu.ssp() + Short.BYTES);
    }

    /** Drops the frames that a program has left behind, unless it has moved savptr to an area of its own. */
    public void unwindTo(int earlier) {
        int left = earlier - memory.readLong(SystemVariables.SAVPTR);
        if (left > 0 && left % FRAME_BYTES == 0 && left / FRAME_BYTES <= GemProcess.MAX_NESTING) {
            memory.writeLong(SystemVariables.SAVPTR, earlier);
        }
    }

    private void continueAt(int address, int stack) {
        TrapFrame frame = new TrapFrame(memory, stack - TrapFrame.BYTES);
        frame.write(cpu.sr(), address);
        kernel.moveStack(frame.address());
    }
}
