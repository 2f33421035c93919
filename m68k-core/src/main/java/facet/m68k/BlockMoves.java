package facet.m68k;

import facet.m68k.isa.Mode;
import facet.m68k.isa.Operation;
import facet.m68k.isa.Size;

/** MOVEM and MOVEP. */
final class BlockMoves {
    private static final int LAST_REGISTER = 15;

    private BlockMoves() {}

    static Handler movem(Operation op) {
        if (op.destination().mode() == Mode.REGISTER_LIST) {
            return new Load(EffectiveAddress.source(op), op.size(), op.source().mode() == Mode.POSTINCREMENT);
        }
        EffectiveAddress destination = EffectiveAddress.destination(op);
        return destination.mode == Mode.PREDECREMENT
                ? new StoreDescending(destination.register, op.size())
                : new Store(destination, op.size());
    }

    record Load(EffectiveAddress source, Size size, boolean postincrement) implements Handler {
        @Override
        public void execute(Core cpu) {
            int list = cpu.extension() & 0xFFFF;
            int address = postincrement ? cpu.registers[source.register] : source.address(cpu);
            int space = source.space(cpu);
            cpu.latchPc(2);
            for (; list != 0; list &= list - 1) {
                cpu.registers[Integer.numberOfTrailingZeros(list)] = cpu.read(size, address, space);
                address += size.bytes();
            }
            // The chip reads one word too many.
            cpu.read(Size.WORD, address, space);
            if (postincrement) {
                cpu.registers[source.register] = address;
            }
            cpu.prefetch();
        }
    }

    record Store(EffectiveAddress destination, Size size) implements Handler {
        @Override
        public void execute(Core cpu) {
            int list = cpu.extension() & 0xFFFF;
            int address = destination.address(cpu);
            cpu.latchPc(2);
            for (; list != 0; list &= list - 1) {
                cpu.write(size, address, cpu.registers[Integer.numberOfTrailingZeros(list)]);
                address += size.bytes();
            }
            cpu.prefetch();
        }
    }

    /** The list is reversed, and the address register is stored as it was before the instruction. */
    record StoreDescending(int register, Size size) implements Handler {
        @Override
        public void execute(Core cpu) {
            int list = cpu.extension() & 0xFFFF;
            int address = cpu.registers[register];
            cpu.latchPc(2);
            for (; list != 0; list &= list - 1) {
                address -= size.bytes();
                cpu.writeDescending(size, address, cpu.registers[LAST_REGISTER - Integer.numberOfTrailingZeros(list)]);
            }
            cpu.registers[register] = address;
            cpu.prefetch();
        }
    }

    static Handler movep(Operation op) {
        return op.source().mode() == Mode.DATA_REGISTER
                ? new StoreAlternateBytes(op.source().value(), op.size(), EffectiveAddress.destination(op))
                : new LoadAlternateBytes(
                        EffectiveAddress.source(op), op.size(), op.destination().value());
    }

    record LoadAlternateBytes(EffectiveAddress source, Size size, int register) implements Handler {
        @Override
        public void execute(Core cpu) {
            int address = source.address(cpu);
            cpu.latchPc(0);
            int value = 0;
            for (int i = 0; i < size.bytes(); i++) {
                value = value << Byte.SIZE | (cpu.read(Size.BYTE, address + 2 * i) & 0xFF);
            }
            cpu.setRegister(size, register, value);
            cpu.prefetch();
        }
    }

    record StoreAlternateBytes(int register, Size size, EffectiveAddress destination) implements Handler {
        @Override
        public void execute(Core cpu) {
            int address = destination.address(cpu);
            cpu.latchPc(0);
            for (int shift = size.bits() - Byte.SIZE; shift >= 0; shift -= Byte.SIZE) {
                cpu.writeByte(address, cpu.registers[register] >> shift);
                address += 2;
            }
            cpu.prefetch();
        }
    }
}
