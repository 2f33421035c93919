package facet.tos.call;

import facet.hardware.bus.Memory;
import facet.m68k.Cpu;

/** The status register and return address that an exception left on top of the supervisor stack. */
public record TrapFrame(Memory memory, int address) {
    public static final int BYTES = 6;
    public static final int SUPERVISOR = 0x2000;

    /** Lets in everything but the horizontal blank. */
    public static final int USUAL_INTERRUPT_MASK = 0x0300;
    /** The status register with which system code runs outside interrupts. */
    public static final int SYSTEM_STATUS = SUPERVISOR | USUAL_INTERRUPT_MASK;

    public int statusRegister() {
        return memory.readWord(address);
    }

    public int returnAddress() {
        return memory.readLong(address + Short.BYTES);
    }

    public void write(int statusRegister, int returnAddress) {
        memory.writeWord(address, statusRegister);
        memory.writeLong(address + Short.BYTES, returnAddress);
    }

    public boolean isFromSupervisor() {
        return (statusRegister() & SUPERVISOR) != 0;
    }

    /** The top of the caller's stack, where the function number and the arguments are. */
    public int callerStack(Cpu cpu) {
        return isFromSupervisor() ? address + BYTES : cpu.usp();
    }
}
