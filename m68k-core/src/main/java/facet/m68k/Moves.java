package facet.m68k;

import facet.m68k.isa.Operation;
import facet.m68k.isa.Size;

/** MOVE, MOVEA, MOVEQ and EXG. Each kind of destination has its own order of write and prefetch. */
final class Moves {
    private Moves() {}

    static Handler move(Operation op) {
        EffectiveAddress source = EffectiveAddress.source(op);
        EffectiveAddress destination = EffectiveAddress.destination(op);
        return switch (destination.mode) {
            case DATA_REGISTER -> new ToDataRegister(source, op.size(), destination.register);
            case ADDRESS_REGISTER -> new ToAddressRegister(source, destination.register);
            case INDIRECT -> new ToIndirect(source, op.size(), destination.register, 0);
            case POSTINCREMENT -> new ToIndirect(source, op.size(), destination.register, destination.step);
            case PREDECREMENT -> new ToPredecrement(source, op.size(), destination.register, destination.step);
            case ABSOLUTE_LONG ->
                source.isMemory()
                        ? new MemoryToAbsoluteLong(source, op.size())
                        : toComputed(source, op.size(), destination);
            default -> toComputed(source, op.size(), destination);
        };
    }

    record ToDataRegister(EffectiveAddress source, Size size, int register) implements Handler {
        @Override
        public void execute(Core cpu) {
            cpu.setRegister(size, register, cpu.flags.test(source.read(cpu)));
            cpu.prefetch();
        }
    }

    record ToAddressRegister(EffectiveAddress source, int register) implements Handler {
        @Override
        public void execute(Core cpu) {
            cpu.registers[register] = source.read(cpu);
            cpu.prefetch();
        }
    }

    record ToIndirect(EffectiveAddress source, Size size, int register, int step) implements Handler {
        @Override
        public void execute(Core cpu) {
            int value = source.read(cpu);
            int address = cpu.registers[register];
            cpu.latchPc(2);
            // A fault finds a long tested only in its low word, or not at all if it needed no read.
            if (size != Size.LONG || source.isMemory()) {
                cpu.flags.test((short) value);
            }
            cpu.write(size, address, value);
            cpu.flags.test(value);
            cpu.registers[register] = address + step;
            cpu.prefetch();
        }
    }

    record ToPredecrement(EffectiveAddress source, Size size, int register, int step) implements Handler {
        @Override
        public void execute(Core cpu) {
            int value = cpu.flags.test(source.read(cpu));
            int address = cpu.registers[register] - step;
            cpu.prefetch();
            cpu.latchPc(0);
            if (size != Size.LONG) {
                // The write is the last cycle, so a fault finds the next opcode already in place.
                cpu.ird = cpu.ir;
                cpu.registers[register] = address;
            }
            cpu.writeDescending(size, address, value);
            cpu.registers[register] = address;
        }
    }

    /** Writes as soon as the address's low word is in the queue, and replaces that word afterwards. */
    record MemoryToAbsoluteLong(EffectiveAddress source, Size size) implements Handler {
        @Override
        public void execute(Core cpu) {
            int value = source.readMemory(cpu);
            int high = cpu.extension();
            cpu.latchPc(0);
            cpu.flags.test((short) value);
            cpu.write(size, Core.join(high, cpu.irc), value);
            cpu.flags.test(value);
            cpu.extension();
            cpu.prefetch();
        }
    }

    private static Handler toComputed(EffectiveAddress source, Size size, EffectiveAddress destination) {
        boolean testsLate = size == Size.LONG && !source.isMemory() && !destination.mode.isAbsolute();
        return new ToComputed(source, size, destination, testsLate);
    }

    record ToComputed(EffectiveAddress source, Size size, EffectiveAddress destination, boolean testsLate)
            implements Handler {
        @Override
        public void execute(Core cpu) {
            int value = source.read(cpu);
            int address = destination.address(cpu);
            cpu.latchPc(0);
            if (testsLate) {
                // A fault finds only N and Z set, and from the high word alone.
                cpu.flags.n = value;
                cpu.flags.result = value >> 16;
            } else {
                cpu.flags.test(value);
            }
            cpu.write(size, address, value);
            cpu.flags.test(value);
            cpu.prefetch();
        }
    }

    static Handler moveq(Operation op) {
        return new Moveq(op.source().value(), op.destination().value());
    }

    record Moveq(int value, int register) implements Handler {
        @Override
        public void execute(Core cpu) {
            cpu.registers[register] = cpu.flags.test(value);
            cpu.prefetch();
        }
    }

    static Handler exg(Operation op) {
        return new Exg(op.source().value(), op.destination().value());
    }

    record Exg(int x, int y) implements Handler {
        @Override
        public void execute(Core cpu) {
            int value = cpu.registers[x];
            cpu.registers[x] = cpu.registers[y];
            cpu.registers[y] = value;
            cpu.prefetch();
            cpu.idle(2);
        }
    }
}
