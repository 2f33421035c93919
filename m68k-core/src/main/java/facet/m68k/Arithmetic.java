package facet.m68k;

import facet.m68k.isa.Mode;
import facet.m68k.isa.Operation;
import facet.m68k.isa.Size;

/** ADD, SUB, AND, OR and EOR with their address, immediate and quick forms; CLR, NEG, NOT, EXT and SWAP. */
final class Arithmetic {
    private Arithmetic() {}

    static Handler binary(Operation op, Alu alu) {
        EffectiveAddress source = EffectiveAddress.source(op);
        EffectiveAddress destination = EffectiveAddress.destination(op);
        if (destination.isMemory()) {
            return toMemory(alu, source, op.size(), destination);
        }
        int register = destination.register;
        // The ALU is 16 bits wide, and a 32-bit result costs less after a long read.
        int longIdle = op.size() == Size.LONG && source.isMemory() ? 2 : 4;
        if (destination.mode == Mode.ADDRESS_REGISTER) {
            return toAddressRegister(source, alu == Alu.SUB ? -1 : 1, register, longIdle);
        }
        return toDataRegister(alu, source, op.size(), register, op.size() == Size.LONG ? longIdle : 0);
    }

    private static Handler toDataRegister(Alu alu, EffectiveAddress source, Size size, int register, int idle) {
        return new Handler() {
            @Override
            void execute(Core cpu) {
                int operand = source.read(cpu);
                cpu.setRegister(size, register, alu.apply(cpu.flags, size, operand, cpu.register(size, register)));
                cpu.prefetch();
                cpu.idle(idle);
            }
        };
    }

    private static Handler toAddressRegister(EffectiveAddress source, int sign, int register, int idle) {
        return new Handler() {
            @Override
            void execute(Core cpu) {
                int operand = source.read(cpu);
                cpu.registers[register] += sign * operand;
                cpu.prefetch();
                cpu.idle(idle);
            }
        };
    }

    private static Handler toMemory(Alu alu, EffectiveAddress source, Size size, EffectiveAddress destination) {
        return new Handler() {
            @Override
            void execute(Core cpu) {
                int operand = source.read(cpu);
                destination.writeBack(cpu, alu.apply(cpu.flags, size, operand, destination.readMemory(cpu)));
            }
        };
    }

    /** Even CLR reads its operand first. */
    static Handler unary(Operation op, Alu alu) {
        EffectiveAddress destination = EffectiveAddress.destination(op);
        return destination.isMemory()
                ? unaryInMemory(alu, op.size(), destination)
                : unaryInRegister(alu, op.size(), destination.register, op.size() == Size.LONG ? 2 : 0);
    }

    private static Handler unaryInMemory(Alu alu, Size size, EffectiveAddress destination) {
        return new Handler() {
            @Override
            void execute(Core cpu) {
                destination.writeBack(cpu, alu.apply(cpu.flags, size, 0, destination.readMemory(cpu)));
            }
        };
    }

    private static Handler unaryInRegister(Alu alu, Size size, int register, int idle) {
        return new Handler() {
            @Override
            void execute(Core cpu) {
                cpu.setRegister(size, register, alu.apply(cpu.flags, size, 0, cpu.register(size, register)));
                cpu.prefetch();
                cpu.idle(idle);
            }
        };
    }

    static Handler ext(Operation op) {
        Size from = op.size() == Size.LONG ? Size.WORD : Size.BYTE;
        Size to = op.size();
        int register = op.destination().value();
        return new Handler() {
            @Override
            void execute(Core cpu) {
                cpu.setRegister(to, register, cpu.flags.test(cpu.register(from, register)));
                cpu.prefetch();
            }
        };
    }

    static Handler swap(Operation op) {
        int register = op.destination().value();
        return new Handler() {
            @Override
            void execute(Core cpu) {
                cpu.registers[register] = cpu.flags.test(Integer.rotateLeft(cpu.registers[register], Short.SIZE));
                cpu.prefetch();
            }
        };
    }
}
