package facet.m68k;

import facet.m68k.isa.Mnemonic;
import facet.m68k.isa.Operation;
import facet.m68k.isa.Size;

/** MULU, MULS, DIVU and DIVS, whose times depend on their operands. */
final class MultiplyDivide {
    private MultiplyDivide() {}

    static Handler multiply(Operation op) {
        boolean signed = op.mnemonic() == Mnemonic.MULS;
        int mask = signed ? ~0 : 0xFFFF;
        EffectiveAddress source = EffectiveAddress.source(op);
        int register = op.destination().value();
        return new Handler() {
            @Override
            void execute(Core cpu) {
                int multiplier = source.read(cpu) & mask;
                cpu.registers[register] = cpu.flags.test(multiplier * (cpu.register(Size.WORD, register) & mask));
                cpu.prefetch();
                // MULU adds for each 1; MULS adds or subtracts for each change between neighbouring bits.
                int additions = signed ? multiplier ^ (multiplier << 1) : multiplier;
                cpu.idle(34 + 2 * Integer.bitCount(additions & 0xFFFF));
            }
        };
    }

    static Handler divide(Operation op) {
        boolean signed = op.mnemonic() == Mnemonic.DIVS;
        EffectiveAddress source = EffectiveAddress.source(op);
        int register = op.destination().value();
        return new Handler() {
            @Override
            void execute(Core cpu) {
                int divisor = source.read(cpu);
                if (divisor == 0) {
                    // Only C is defined. N and Z are left from the first step, which differs between the two.
                    cpu.flags.test(signed ? 0 : cpu.registers[register] >> 16);
                    cpu.idle(8);
                    Exceptions.trap(cpu, Vector.ZERO_DIVIDE);
                    return;
                }
                cpu.idle(signed ? divs(cpu, register, divisor) : divu(cpu, register, divisor & 0xFFFF));
                cpu.prefetch();
            }
        };
    }

    /** Divides, and returns the idle cycles. */
    private static int divu(Core cpu, int register, int divisor) {
        int dividend = cpu.registers[register];
        if (dividend >>> 16 >= divisor) {
            overflow(cpu.flags);
            return 6;
        }
        long unsigned = Integer.toUnsignedLong(dividend);
        int quotient = (int) (unsigned / divisor);
        store(cpu, register, quotient, dividend - quotient * divisor);
        // Each quotient bit but the last takes 6 cycles for a 1 and 8 for a 0, or 4 if shifting the remainder carries.
        int cycles = 12 + 15 * 6 + 2 * zerosAboveLowestBit(quotient);
        if (divisor > Short.MAX_VALUE) {
            for (int bit = 16; bit > 1; bit--) {
                long remainder = (unsigned >> bit) - (long) (quotient >> bit) * divisor;
                cycles -= remainder > Short.MAX_VALUE ? 2 : 0;
            }
        }
        return cycles;
    }

    /** Divides the magnitudes and then mends the signs, so an overflow may be found before or after the long part. */
    private static int divs(Core cpu, int register, int divisor) {
        int dividend = cpu.registers[register];
        int cycles = dividend < 0 ? 14 : 12;
        if (Math.abs((long) dividend) >> 16 >= Math.abs(divisor)) {
            overflow(cpu.flags);
            return cycles;
        }
        int quotient = dividend / divisor;
        if (quotient == (short) quotient) {
            store(cpu, register, quotient, dividend % divisor);
        } else {
            overflow(cpu.flags);
        }
        int signCycles = divisor < 0 ? 2 : (dividend < 0 ? 4 : 0);
        return cycles + 104 + signCycles + 2 * zerosAboveLowestBit(Math.abs(quotient));
    }

    private static int zerosAboveLowestBit(int quotient) {
        return Integer.bitCount(~quotient & 0xFFFE);
    }

    private static void store(Core cpu, int register, int quotient, int remainder) {
        cpu.registers[register] = Core.join(remainder, cpu.flags.test((short) quotient));
    }

    private static void overflow(Flags flags) {
        flags.test(-1);
        flags.v = Flags.SET;
    }
}
