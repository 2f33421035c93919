package facet.gem.rom;

/** An effective address: its six-bit field in the opcode, and the value of its extension words if it has any. */
record Operand(int field, int extension) {
    static final Operand D0 = data(0);
    static final Operand D1 = data(1);
    static final Operand D7 = data(7);
    static final Operand A0 = address(0);
    static final Operand A1 = address(1);
    static final Operand SP = address(7);
    static final Operand PUSH = new Operand(0b100_000 | SP.register(), 0);
    static final Operand POP = postIncrement(SP);

    static final int DISPLACEMENT_MODE = 0b101;
    static final int ABSOLUTE_SHORT = 0b111_000;
    static final int ABSOLUTE_LONG = 0b111_001;

    static Operand indirect(Operand base) {
        return new Operand(0b010_000 | base.register(), 0);
    }

    static Operand postIncrement(Operand base) {
        return new Operand(0b011_000 | base.register(), 0);
    }

    static Operand offset(int displacement, Operand base) {
        return new Operand(DISPLACEMENT_MODE << 3 | base.register(), displacement);
    }

    static Operand at(int address) {
        return new Operand(ABSOLUTE_LONG, address);
    }

    /** For the lowest and the highest 32 KB. */
    static Operand atShort(int address) {
        return new Operand(ABSOLUTE_SHORT, address);
    }

    private static Operand data(int register) {
        return new Operand(register, 0);
    }

    private static Operand address(int register) {
        return new Operand(0b001_000 | register, 0);
    }

    int mode() {
        return field >> 3;
    }

    int register() {
        return field & 7;
    }
}
