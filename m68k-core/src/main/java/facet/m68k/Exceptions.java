package facet.m68k;

import static facet.m68k.Core.SP;

import facet.m68k.Core.Activity;
import facet.m68k.isa.Size;

/**
 * Exception processing, by the groups of the user's manual. Group 0 (reset, bus and address errors) aborts an
 * instruction, group 1 (trace, interrupts, illegal and privileged opcodes) comes before one, and group 2 (traps) is
 * part of one.
 */
final class Exceptions {
    private static final int SHORT_FRAME = 6;
    private static final int ACCESS_INFORMATION = 8;
    private static final int ACCESS_STATUS_BITS = 0x1F;
    private static final int SR_MASK = Core.HIGHEST_LEVEL << Core.SR_MASK_SHIFT;

    private Exceptions() {}

    // Group 0. A fault during either of these halts the chip.

    static void reset(Core cpu) {
        cpu.tracePending = false;
        cpu.levelSevenEdge = false;
        enterSupervisorMode(cpu);
        cpu.setSr(cpu.sr() | SR_MASK);
        cpu.idle(14);
        try {
            cpu.registers[SP] = cpu.read(Size.LONG, Vector.address(Vector.RESET_SSP), cpu.programSpace());
            enterHandler(cpu, Vector.RESET_PC, cpu.programSpace());
        } catch (AccessFault doubleFault) {
            halt(cpu);
        }
    }

    static void accessFault(Core cpu, AccessFault fault) {
        cpu.tracePending = false;
        int sr = begin(cpu, fault.vector);
        cpu.idle(8);
        try {
            pushFrame(cpu, sr, cpu.latchedPc);
            int frame = cpu.registers[SP] - ACCESS_INFORMATION;
            cpu.writeWord(frame + 6, cpu.ird);
            cpu.writeWord(frame + 4, fault.address);
            // The bits that the manual leaves undefined come from the opcode.
            cpu.writeWord(frame, (cpu.ird & ~ACCESS_STATUS_BITS) | fault.status);
            cpu.writeWord(frame + 2, fault.address >> 16);
            cpu.registers[SP] = frame;
            enterHandler(cpu, fault.vector, cpu.dataSpace());
        } catch (AccessFault doubleFault) {
            halt(cpu);
        }
    }

    /** Leaves the program counter at the instruction that began it all, for whoever reports the crash. */
    private static void halt(Core cpu) {
        cpu.pc = cpu.instructionAddress + 2;
        cpu.setActivity(Activity.HALTED);
    }

    // Group 1

    static void trace(Core cpu) {
        insteadOfInstruction(cpu, Vector.TRACE);
    }

    /** Stacks the address of an instruction that has not run, and so is not traced. */
    static void insteadOfInstruction(Core cpu, int vector) {
        cpu.tracePending = false;
        cpu.latchedPc = cpu.instructionAddress;
        int sr = begin(cpu, vector);
        cpu.idle(4);
        try {
            pushFrame(cpu, sr, cpu.instructionAddress);
            enterHandler(cpu, vector, cpu.dataSpace());
        } catch (AccessFault fault) {
            accessFault(cpu, fault.outsideInstruction());
        }
    }

    static void interrupt(Core cpu) {
        if (cpu.activity == Activity.STOPPED) {
            cpu.clock.advanceTo(Math.max(cpu.clock.now(), cpu.levelRaisedAt + Core.BUS_CYCLE));
        }
        int level = cpu.sampledLevel();
        cpu.levelSevenEdge &= level != Core.HIGHEST_LEVEL;
        cpu.latchedPc = cpu.instructionAddress;
        cpu.idle(6);
        try {
            // The acknowledge cycle comes between the frame's first word and the rest. Registers change only after it,
            // so that the observer, who needs the vector, still sees the interrupted program's.
            cpu.writeWord(cpu.ssp() - 2, cpu.instructionAddress, Bus.FC_SUPERVISOR | Core.FC_DATA);
            int vector = acknowledge(cpu, level);
            int sr = begin(cpu, vector);
            cpu.setSr((cpu.sr() & ~SR_MASK) | level << Core.SR_MASK_SHIFT);
            cpu.idle(4);
            finishFrame(cpu, sr, cpu.instructionAddress);
            enterHandler(cpu, vector, cpu.dataSpace());
        } catch (AccessFault fault) {
            accessFault(cpu, fault.outsideInstruction());
        }
    }

    private static int acknowledge(Core cpu, int level) {
        try {
            int answer = cpu.bus.acknowledgeInterrupt(level);
            return answer == Bus.AUTOVECTOR ? Vector.autovector(level) : answer & 0xFF;
        } catch (BusError e) {
            return Vector.SPURIOUS_INTERRUPT;
        } finally {
            cpu.idle(Core.BUS_CYCLE);
        }
    }

    // Group 2

    /** For an instruction that has taken all its extension words but has not prefetched. */
    static void trap(Core cpu, int vector) {
        finishTrap(cpu, vector, begin(cpu, vector), cpu.pc);
    }

    /** What follows {@link #begin}. */
    static void finishTrap(Core cpu, int vector, int sr, int returnAddress) {
        cpu.latchedPc = returnAddress;
        pushFrame(cpu, sr, returnAddress);
        enterHandler(cpu, vector, cpu.dataSpace());
    }

    // The steps that all have in common

    /** Returns the status register that is to be stacked. */
    static int begin(Core cpu, int vector) {
        if (cpu.observer != null) {
            cpu.observer.exceptionStarts(vector);
        }
        return enterSupervisorMode(cpu);
    }

    private static int enterSupervisorMode(Core cpu) {
        int sr = cpu.sr();
        cpu.setSr((sr | Core.SR_SUPERVISOR) & ~Core.SR_TRACE);
        cpu.setActivity(Activity.RUNNING);
        return sr;
    }

    private static void pushFrame(Core cpu, int sr, int pc) {
        cpu.writeWord(cpu.registers[SP] - 2, pc);
        finishFrame(cpu, sr, pc);
    }

    private static void finishFrame(Core cpu, int sr, int pc) {
        int frame = cpu.registers[SP] - SHORT_FRAME;
        cpu.registers[SP] = frame;
        cpu.writeWord(frame, sr);
        cpu.writeWord(frame + 2, pc >> 16);
    }

    private static void enterHandler(Core cpu, int vector, int functionCode) {
        // The manual: a fault from here on stacks the vector's address in place of a program counter.
        cpu.latchedPc = Vector.address(vector);
        cpu.startJump(cpu.read(Size.LONG, Vector.address(vector), functionCode));
        cpu.idle(2);
        cpu.prefetch();
        cpu.retire();
    }
}
