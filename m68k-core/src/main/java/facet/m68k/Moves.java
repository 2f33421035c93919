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
            case DATA_REGISTER -> toDataRegister(source, op.size(), destination.register);
            case ADDRESS_REGISTER -> toAddressRegister(source, destination.register);
            case INDIRECT -> toIndirect(source, op.size(), destination.register, 0);
            case POSTINCREMENT -> toIndirect(source, op.size(), destination.register, destination.step);
            case PREDECREMENT -> toPredecrement(source, op.size(), destination.register, destination.step);
            case ABSOLUTE_LONG ->
                source.isMemory()
                        ? memoryToAbsoluteLong(source, op.size())
                        : toComputed(source, op.size(), destination);
            default -> toComputed(source, op.size(), destination);
        };
    }

    private static Handler toDataRegister(EffectiveAddress source, Size size, int register) {
        return new Handler() {
            @Override
            void execute(Core cpu) {
                cpu.setRegister(size, register, cpu.flags.test(source.read(cpu)));
                cpu.prefetch();
            }
        };
    }

    private static Handler toAddressRegister(EffectiveAddress source, int register) {
        return new Handler() {
            @Override
            void execute(Core cpu) {
                cpu.registers[register] = source.read(cpu);
                cpu.prefetch();
            }
        };
    }

    private static Handler toIndirect(EffectiveAddress source, Size size, int register, int step) {
        return new Handler() {
            @Override
            void execute(Core cpu) {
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
        };
    }

    private static Handler toPredecrement(EffectiveAddress source, Size size, int register, int step) {
        return new Handler() {
            @Override
            void execute(Core cpu) {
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
        };
    }

    /** Writes as soon as the address's low word is in the queue, and replaces that word afterwards. */
    private static Handler memoryToAbsoluteLong(EffectiveAddress source, Size size) {
        return new Handler() {
            @Override
            void execute(Core cpu) {
                int value = source.readMemory(cpu);
                int high = cpu.extension();
                cpu.latchPc(0);
                cpu.flags.test((short) value);
                cpu.write(size, Core.join(high, cpu.irc), value);
                cpu.flags.test(value);
                cpu.extension();
                cpu.prefetch();
            }
        };
    }

    private static Handler toComputed(EffectiveAddress source, Size size, EffectiveAddress destination) {
        boolean testsLate = size == Size.LONG && !source.isMemory() && !destination.mode.isAbsolute();
        return new Handler() {
            @Override
            void execute(Core cpu) {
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
        };
    }

    static Handler moveq(Operation op) {
        int value = op.source().value();
        int register = op.destination().value();
        return new Handler() {
            @Override
            void execute(Core cpu) {
                cpu.registers[register] = cpu.flags.test(value);
                cpu.prefetch();
            }
        };
    }

    static Handler exg(Operation op) {
        int x = op.source().value();
        int y = op.destination().value();
        return new Handler() {
            @Override
            void execute(Core cpu) {
                int value = cpu.registers[x];
                cpu.registers[x] = cpu.registers[y];
                cpu.registers[y] = value;
                cpu.prefetch();
                cpu.idle(2);
            }
        };
    }
}
