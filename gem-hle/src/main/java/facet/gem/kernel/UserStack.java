package facet.gem.kernel;

import facet.hardware.bus.Memory;
import facet.m68k.Cpu;
import facet.tos.call.TrapFrame;

/**
 * GEMDOS and the AES keep a caller's registers below its user stack pointer. Programs find them there afterwards, as
 * the first values of their variables, and a parent's basepage points to them. Both return with that stack pointer in
 * a0, which programs then use by mistake.
 */
public final class UserStack {
    private static final int DATA_REGISTERS = 8;
    private static final int GEMDOS_ADDRESS_REGISTERS = 3;
    private static final int AES_ADDRESS_REGISTERS = 7;

    /** In a basepage: d0, a3 to a6, and where the others are. */
    private static final int P_REG = 0x68;

    private UserStack() {}

    public static void keepForGemdos(Kernel kernel, int basepage) {
        TrapFrame trap = kernel.frame();
        if (trap.isFromSupervisor()) {
            return;
        }
        Cpu cpu = kernel.cpu();
        Memory memory = kernel.memory();
        cpu.setA(0, cpu.usp());
        int frame = push(kernel, GEMDOS_ADDRESS_REGISTERS) - TrapFrame.BYTES;
        new TrapFrame(memory, frame).write(trap.statusRegister(), trap.returnAddress());
        memory.writeLong(frame - Integer.BYTES, trap.address() + TrapFrame.BYTES);
        int next = basepage + P_REG;
        memory.writeLong(next, cpu.d(0));
        for (int n = GEMDOS_ADDRESS_REGISTERS; n < AES_ADDRESS_REGISTERS; n++) {
            next += Integer.BYTES;
            memory.writeLong(next, cpu.a(n));
        }
        memory.writeLong(next + Integer.BYTES, frame - Integer.BYTES);
    }

    /** For a process of the system's own, which makes no trap: its call's opcode lies at that address. */
    public static void showGemdosCall(Memory memory, int basepage, int opcode) {
        int registers = DATA_REGISTERS - 1 + GEMDOS_ADDRESS_REGISTERS;
        int inBasepage = 1 + AES_ADDRESS_REGISTERS - GEMDOS_ADDRESS_REGISTERS;
        memory.writeLong(
                basepage + P_REG + inBasepage * Integer.BYTES,
                opcode - registers * Integer.BYTES - TrapFrame.BYTES - Integer.BYTES);
    }

    public static void keepForAes(Kernel kernel) {
        kernel.cpu().setA(0, kernel.cpu().usp());
        if (!kernel.frame().isFromSupervisor()) {
            push(kernel, AES_ADDRESS_REGISTERS);
        }
    }

    /** From d1 on; returns where d1 is. */
    private static int push(Kernel kernel, int addressRegisters) {
        Cpu cpu = kernel.cpu();
        int stack = cpu.usp();
        for (int n = addressRegisters - 1; n >= 0; n--) {
            stack -= Integer.BYTES;
            kernel.memory().writeLong(stack, cpu.a(n));
        }
        for (int n = DATA_REGISTERS - 1; n > 0; n--) {
            stack -= Integer.BYTES;
            kernel.memory().writeLong(stack, cpu.d(n));
        }
        return stack;
    }
}
