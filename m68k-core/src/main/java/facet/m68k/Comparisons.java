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
        return new WithRegister(
                EffectiveAddress.source(op), size, op.destination().value(), idle);
    }

    record WithRegister(EffectiveAddress source, Size size, int register, int idle) implements Handler {
        @Override
        public void execute(Core cpu) {
            int operand = source.read(cpu);
            cpu.flags.compare(size, operand, cpu.register(size, register), 0);
            cpu.prefetch();
            cpu.idle(idle);
        }
    }

    static Handler cmpi(Operation op) {
        EffectiveAddress destination = EffectiveAddress.destination(op);
        if (!destination.isMemory()) {
            return cmp(op);
        }
        return new WithMemory(EffectiveAddress.source(op), destination);
    }

    record WithMemory(EffectiveAddress source, EffectiveAddress destination) implements Handler {
        @Override
        public void execute(Core cpu) {
            int operand = source.read(cpu);
            cpu.flags.compare(source.size, operand, destination.readMemory(cpu), 0);
            cpu.prefetch();
        }
    }

    static Handler cmpm(Operation op) {
        Size size = op.size();
        return new Cmpm(size, EffectiveAddress.source(op), EffectiveAddress.destination(op));
    }

    record Cmpm(Size size, EffectiveAddress source, EffectiveAddress destination) implements Handler {
        @Override
        public void execute(Core cpu) {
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
    }

    static Handler tst(Operation op) {
        return new Tst(EffectiveAddress.destination(op));
    }

    record Tst(EffectiveAddress operand) implements Handler {
        @Override
        public void execute(Core cpu) {
            cpu.flags.test(operand.read(cpu));
            cpu.prefetch();
        }
    }
}
