package facet.m68k;

import facet.m68k.isa.Mnemonic;
import facet.m68k.isa.Mode;
import facet.m68k.isa.Operation;
import facet.m68k.isa.Size;

/** ADDX, SUBX, NEGX and their decimal kin ABCD, SBCD and NBCD, which carry X and Z from one part to the next. */
final class Multiprecision {
    private static final int LOW_DIGIT = 0x0F;
    private static final int LOW_CORRECTION = 0x06;
    private static final int HIGH_CORRECTION = 0x60;
    private static final int SIGN_BIT = 7;

    private Multiprecision() {}

    static Handler handler(Operation op) {
        Mnemonic mnemonic = op.mnemonic();
        Size size = op.size();
        EffectiveAddress source = EffectiveAddress.source(op);
        EffectiveAddress destination = EffectiveAddress.destination(op);
        if (!destination.isMemory()) {
            return inRegisters(mnemonic, size, source, destination.register);
        }
        if (source.mode == Mode.NONE) {
            return negateInMemory(mnemonic, size, destination);
        }
        return size == Size.LONG
                ? longsInMemory(mnemonic, source.register, destination.register)
                : inMemory(mnemonic, size, source, destination);
    }

    private static Handler inRegisters(Mnemonic mnemonic, Size size, EffectiveAddress source, int register) {
        boolean unary = source.mode == Mode.NONE;
        int idle =
                switch (mnemonic) {
                    case ABCD, SBCD, NBCD -> 2;
                    case NEGX -> size == Size.LONG ? 2 : 0;
                    default -> size == Size.LONG ? 4 : 0;
                };
        return new Handler() {
            @Override
            void execute(Core cpu) {
                int operand = unary ? 0 : source.read(cpu);
                cpu.setRegister(
                        size, register, apply(mnemonic, cpu.flags, size, operand, cpu.register(size, register)));
                cpu.prefetch();
                cpu.idle(idle);
            }
        };
    }

    private static Handler negateInMemory(Mnemonic mnemonic, Size size, EffectiveAddress destination) {
        return new Handler() {
            @Override
            void execute(Core cpu) {
                destination.writeBack(cpu, apply(mnemonic, cpu.flags, size, 0, destination.readMemory(cpu)));
            }
        };
    }

    private static Handler inMemory(
            Mnemonic mnemonic, Size size, EffectiveAddress source, EffectiveAddress destination) {
        return new Handler() {
            @Override
            void execute(Core cpu) {
                int operand = source.readMemory(cpu);
                int address = cpu.registers[destination.register] - destination.step;
                cpu.registers[destination.register] = address;
                int result = apply(mnemonic, cpu.flags, size, operand, cpu.read(size, address));
                cpu.prefetch();
                cpu.write(size, address, result);
            }
        };
    }

    private static Handler longsInMemory(Mnemonic mnemonic, int source, int destination) {
        return new Handler() {
            @Override
            void execute(Core cpu) {
                cpu.latchPc(2);
                cpu.idle(2);
                int operand = readDescending(cpu, source);
                int result = apply(mnemonic, cpu.flags, Size.LONG, operand, readDescending(cpu, destination));
                int address = cpu.registers[destination];
                cpu.writeWord(address + 2, result);
                cpu.prefetch();
                cpu.writeWord(address, result >> 16);
            }
        };
    }

    private static int readDescending(Core cpu, int register) {
        int address = cpu.registers[register] - Integer.BYTES;
        int low = cpu.read(Size.WORD, address + 2);
        cpu.registers[register] = address;
        return Core.join(cpu.read(Size.WORD, address), low);
    }

    private static int apply(Mnemonic mnemonic, Flags flags, Size size, int source, int destination) {
        int earlierParts = flags.result;
        int result =
                switch (mnemonic) {
                    case ADDX -> flags.add(size, source, destination, flags.extend());
                    case SUBX -> flags.subtract(size, source, destination, flags.extend());
                    case NEGX -> flags.subtract(size, destination, 0, flags.extend());
                    case ABCD -> addDecimal(flags, source & 0xFF, destination & 0xFF);
                    case SBCD -> subtractDecimal(flags, source & 0xFF, destination & 0xFF);
                    case NBCD -> subtractDecimal(flags, destination & 0xFF, 0);
                    default -> throw new IllegalArgumentException(mnemonic.name());
                };
        flags.result |= earlierParts;
        return result;
    }

    /** A binary sum, then a correction. V, which the manual leaves undefined, is the correction's overflow. */
    private static int addDecimal(Flags flags, int source, int destination) {
        int binary = destination + source + flags.extend();
        boolean halfCarry = (destination & LOW_DIGIT) + (source & LOW_DIGIT) + flags.extend() > 9;
        boolean carry = binary > 0x99;
        int decimal = binary + (halfCarry ? LOW_CORRECTION : 0) + (carry ? HIGH_CORRECTION : 0);
        return decimalResult(flags, decimal, carry, ~binary & decimal);
    }

    private static int subtractDecimal(Flags flags, int source, int destination) {
        int binary = destination - source - flags.extend();
        boolean halfBorrow = (destination & LOW_DIGIT) - (source & LOW_DIGIT) - flags.extend() < 0;
        int decimal = binary - (halfBorrow ? LOW_CORRECTION : 0) - (binary < 0 ? HIGH_CORRECTION : 0);
        return decimalResult(flags, decimal, decimal < 0, binary & ~decimal);
    }

    private static int decimalResult(Flags flags, int decimal, boolean carry, int overflow) {
        int result = flags.test((byte) decimal);
        flags.v = Flags.fromBit(overflow, SIGN_BIT);
        flags.c = carry ? Flags.SET : Flags.CLEAR;
        flags.x = flags.c;
        return result;
    }
}
