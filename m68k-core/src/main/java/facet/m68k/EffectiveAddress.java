package facet.m68k;

import facet.m68k.isa.Mode;
import facet.m68k.isa.Operand;
import facet.m68k.isa.Operation;
import facet.m68k.isa.Size;

/** Finds and reads one operand, with the cycles that its addressing mode takes. */
abstract sealed class EffectiveAddress {
    private static final int LONG_INDEX = 1 << 11;

    final Mode mode;
    final Size size;

    /** The register's number, or the value of a quick operand. */
    final int register;

    /** How far (An)+ and -(An) move the register. */
    final int step;

    private final boolean inProgramSpace;

    private EffectiveAddress(Operand operand, Size size) {
        this.mode = operand.mode();
        this.size = size;
        register = operand.value();
        // The stack pointer stays even.
        step = size == Size.BYTE && register == Core.SP ? 2 : size.bytes();
        inProgramSpace = mode.isPcRelative();
    }

    static EffectiveAddress source(Operation op) {
        return of(op.source(), op.size());
    }

    static EffectiveAddress destination(Operation op) {
        return of(op.destination(), op.size());
    }

    private static EffectiveAddress of(Operand operand, Size size) {
        return operand.mode().isMemory() ? new InMemory(operand, size) : new AtHand(operand, size);
    }

    boolean isMemory() {
        return this instanceof InMemory;
    }

    /** The operand's value, sign-extended. */
    abstract int read(Core cpu);

    /** Reads an operand that is in memory, and keeps its address for {@link #writeBack}. */
    int readMemory(Core cpu) {
        int address = startRead(cpu);
        cpu.operandAddress = address;
        PlainMemory ram = cpu.ram;
        return ram.canRead(size, address) ? ram.read(cpu.clock, size, address) : readFromBus(cpu, address);
    }

    private int readFromBus(Core cpu, int address) {
        try {
            return cpu.readFromBus(size, address, space(cpu));
        } catch (AccessFault fault) {
            // A long steps its register only once it has been read.
            if (mode == Mode.POSTINCREMENT && size == Size.LONG) {
                cpu.registers[register] = address;
            }
            throw fault;
        }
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

    /** Returns the address, and steps the register of (An)+ and -(An). */
    private int startRead(Core cpu) {
        cpu.latchPc(0);
        if (mode == Mode.POSTINCREMENT) {
            int address = cpu.registers[register];
            cpu.registers[register] = address + step;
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

    // With just two kinds, the compiler inlines the short one into each handler.

    /** In a register, the opcode or the prefetch queue. */
    private static final class AtHand extends EffectiveAddress {
        AtHand(Operand operand, Size size) {
            super(operand, size);
        }

        @Override
        int read(Core cpu) {
            if (mode == Mode.QUICK) {
                return register;
            }
            return mode == Mode.IMMEDIATE ? cpu.immediate(size) : cpu.register(size, register);
        }
    }

    private static final class InMemory extends EffectiveAddress {
        InMemory(Operand operand, Size size) {
            super(operand, size);
        }

        @Override
        int read(Core cpu) {
            return readMemory(cpu);
        }
    }
}
