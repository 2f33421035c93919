package facet.m68k;

import static facet.m68k.Core.SP;

import facet.m68k.isa.Operation;
import facet.m68k.isa.Size;

/** LEA, PEA, LINK and UNLK: the instructions that move addresses. */
final class Addresses {
    private Addresses() {}

    static Handler lea(Operation op) {
        EffectiveAddress source = EffectiveAddress.source(op);
        int idle = source.mode.isIndexed() ? 2 : 0;
        int register = op.destination().value();
        return new Handler() {
            @Override
            void execute(Core cpu) {
                cpu.registers[register] = source.address(cpu);
                cpu.idle(idle);
                cpu.prefetch();
            }
        };
    }

    static Handler pea(Operation op) {
        EffectiveAddress source = EffectiveAddress.source(op);
        int idle = source.mode.isIndexed() ? 2 : 0;
        boolean pushesFirst = source.mode.isAbsolute();
        return new Handler() {
            @Override
            void execute(Core cpu) {
                int address = source.address(cpu);
                cpu.idle(idle);
                if (pushesFirst) {
                    cpu.latchPc(0);
                    cpu.push(address);
                    cpu.prefetch();
                } else {
                    cpu.prefetch();
                    cpu.latchPc(0);
                    cpu.push(address);
                }
            }
        };
    }

    static Handler link(Operation op) {
        int register = op.source().value();
        return new Handler() {
            @Override
            void execute(Core cpu) {
                int displacement = cpu.extension();
                cpu.latchPc(2);
                cpu.push(cpu.registers[register]);
                cpu.registers[register] = cpu.registers[SP];
                cpu.registers[SP] += displacement;
                cpu.prefetch();
            }
        };
    }

    static Handler unlk(Operation op) {
        int register = op.source().value();
        return new Handler() {
            @Override
            void execute(Core cpu) {
                int frame = cpu.registers[register];
                cpu.latchPc(2);
                int saved = cpu.read(Size.LONG, frame);
                cpu.registers[SP] = frame + Integer.BYTES;
                cpu.registers[register] = saved;
                cpu.prefetch();
            }
        };
    }
}
