package facet.m68k;

import facet.m68k.isa.Mode;
import facet.m68k.isa.Operation;
import facet.m68k.isa.Size;

/** CMP, CMPA, CMPI, CMPM and TST. */
final class Comparisons {
    private Comparisons() {}

    /** A comparison with a register; an address register is always compared whole. */
    static Handler cmp(Operation op) {
        Size size = op.destination().mode() == Mode.ADDRESS_REGISTER ? Size.LONG : op.size();
        int idle = size == Size.LONG ? 2 : 0;
        EffectiveAddress source = EffectiveAddress.source(op);
        int register = op.destination().value();
        return new Handler() {
            @Override
            void execute(Core cpu) {
                int operand = source.read(cpu);
                cpu.flags.compare(size, operand, cpu.register(size, register), 0);
                cpu.prefetch();
                cpu.idle(idle);
            }
        };
    }

    static Handler cmpi(Operation op) {
        EffectiveAddress destination = EffectiveAddress.destination(op);
        if (!destination.isMemory()) {
            return cmp(op);
        }
        return withMemory(EffectiveAddress.source(op), destination);
    }

    private static Handler withMemory(EffectiveAddress source, EffectiveAddress destination) {
        return new Handler() {
            @Override
            void execute(Core cpu) {
                int operand = source.read(cpu);
                cpu.flags.compare(source.size, operand, destination.readMemory(cpu), 0);
                cpu.prefetch();
            }
        };
    }

    static Handler cmpm(Operation op) {
        Size size = op.size();
        EffectiveAddress source = EffectiveAddress.source(op);
        EffectiveAddress destination = EffectiveAddress.destination(op);
        return new Handler() {
            @Override
            void execute(Core cpu) {
                cpu.latchPc(2);
                int address = cpu.registers[source.register];
                // A fault finds the source register one word on, even for a long.
                cpu.registers[source.register] = address + Math.min(source.step, 2);
                int operand = cpu.read(size, address);
                cpu.registers[source.register] = address + source.step;
                cpu.flags.compare(size, operand, cpu.read(size, cpu.registers[destination.register]), 0);
                cpu.registers[destination.register] += destination.step;
                cpu.prefetch();
            }
        };
    }

    static Handler tst(Operation op) {
        EffectiveAddress operand = EffectiveAddress.destination(op);
        return new Handler() {
            @Override
            void execute(Core cpu) {
                cpu.flags.test(operand.read(cpu));
                cpu.prefetch();
            }
        };
    }
}
