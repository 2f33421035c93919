package facet.m68k;

import facet.m68k.isa.Mode;
import facet.m68k.isa.Operand;
import facet.m68k.isa.Operation;
import facet.m68k.isa.Size;

/** Finds and reads one operand, with the cycles that its addressing mode takes. */
final class EffectiveAddress {
    private static final int LONG_INDEX = 1 << 11;

    final Mode mode;
    final Size size;

    /** The register's number, or the value of a quick operand. */
    final int register;

    /** How far (An)+ and -(An) move the register. */
    final int step;

    private final boolean inRegister;
    private final boolean inMemory;
    private final boolean inProgramSpace;

    private EffectiveAddress(Operand operand, Size size) {
        this.mode = operand.mode();
        this.size = size;
        register = operand.value();
        // The stack pointer stays even.
        step = size == Size.BYTE && register == Core.SP ? 2 : size.bytes();
        inRegister = mode == Mode.DATA_REGISTER || mode == Mode.ADDRESS_REGISTER;
        inMemory = mode.isMemory();
        inProgramSpace = mode.isPcRelative();
    }

    static EffectiveAddress source(Operation op) {
        return new EffectiveAddress(op.source(), op.size());
    }

    static EffectiveAddress destination(Operation op) {
        return new EffectiveAddress(op.destination(), op.size());
    }

    boolean isMemory() {
        return inMemory;
    }

    /** The operand's value, sign-extended. */
    int read(Core cpu) {
        if (inRegister) {
            return cpu.register(size, register);
        }
        if (inMemory) {
            return readMemory(cpu);
        }
        if (mode == Mode.QUICK) {
            return register;
        }
        return size == Size.LONG ? cpu.longExtension() : size.signed(cpu.extension());
    }

    /** Reads an operand that is in memory, and keeps its address for {@link #writeBack}. */
    int readMemory(Core cpu) {
        int address = startRead(cpu);
        cpu.operandAddress = address;
        int value = cpu.read(size, address, space(cpu));
        if (mode == Mode.POSTINCREMENT) {
            cpu.registers[register] = address + step;
        }
        return value;
    }

    /** Ends a read-modify-write instruction, which prefetches before it writes. */
    void writeBack(Core cpu, int value) {
        cpu.prefetch();
        cpu.writeDescending(size, cpu.operandAddress, value);
    }

    /** The function code that reads this operand. */
    int space(Core cpu) {
        return inProgramSpace ? cpu.programSpace() : cpu.dataSpace();
    }

    /** Returns the address, with the registers as a fault in the read would leave them. */
    private int startRead(Core cpu) {
        cpu.latchPc(0);
        if (mode == Mode.POSTINCREMENT) {
            int address = cpu.registers[register];
            if (size != Size.LONG) {
                cpu.registers[register] = address + step;
            }
            return address;
        }
        if (mode == Mode.PREDECREMENT) {
            cpu.latchPc(size == Size.LONG ? 0 : 2);
            cpu.idle(2);
            cpu.registers[register] -= step;
            return cpu.registers[register];
        }
        return address(cpu);
    }

    /** Computes the address of a control mode, taking its extension words. */
    int address(Core cpu) {
        if (mode == Mode.INDIRECT) {
            return cpu.registers[register];
        }
        if (mode == Mode.DISPLACEMENT) {
            return cpu.registers[register] + cpu.extension();
        }
        if (mode == Mode.ABSOLUTE_LONG) {
            cpu.latchPc(4);
            return cpu.longExtension();
        }
        if (mode == Mode.ABSOLUTE_SHORT) {
            cpu.latchPc(2);
        } else if (mode != Mode.PC_DISPLACEMENT) {
            cpu.idle(2);
        }
        int address = peekAddress(cpu);
        cpu.extension();
        return address;
    }

    /** Computes a control mode's address for JMP and JSR, which do not replace the last extension word. */
    int jumpTarget(Core cpu) {
        if (mode == Mode.INDIRECT) {
            return cpu.registers[register];
        }
        if (mode == Mode.ABSOLUTE_LONG) {
            int high = cpu.extension();
            return Core.join(high, cpu.irc);
        }
        cpu.idle(mode.isIndexed() ? 6 : 2);
        return peekAddress(cpu);
    }

    /** The address of a mode with one extension word, which stays in the queue. */
    private int peekAddress(Core cpu) {
        int word = (short) cpu.irc;
        if (mode == Mode.ABSOLUTE_SHORT) {
            return word;
        }
        int base = inProgramSpace ? cpu.pc : cpu.registers[register];
        if (!mode.isIndexed()) {
            return base + word;
        }
        int index = cpu.registers[word >> 12 & 0xF];
        return base + (byte) word + ((word & LONG_INDEX) != 0 ? index : (short) index);
    }
}
