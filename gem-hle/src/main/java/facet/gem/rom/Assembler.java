package facet.gem.rom;

import java.nio.ByteBuffer;

/** Writes the few 68000 instructions that the ROM uses. Methods carry the mnemonics, with their size in the name. */
final class Assembler {
    /** The condition field of a branch. */
    enum Condition {
        ALWAYS(0x0),
        NOT_EQUAL(0x6),
        EQUAL(0x7),
        PLUS(0xA),
        MINUS(0xB);

        private final int field;

        Condition(int field) {
            this.field = field;
        }
    }

    /** A branch whose target is yet to come; see {@link #land}. */
    record Forward(int displacementAt) {}

    private final ByteBuffer image;
    private final int base;

    /** Continues at the position of {@code image}, which the CPU sees at {@code base}. */
    Assembler(ByteBuffer image, int base) {
        this.image = image;
        this.base = base;
    }

    int here() {
        return base + image.position();
    }

    void escape(Escape escape) {
        word(escape.opcode());
    }

    void moveW(Operand source, Operand destination) {
        move(0x3000, source, destination);
    }

    void moveL(Operand source, Operand destination) {
        move(0x2000, source, destination);
    }

    void moveToSr(int value) {
        word(0x46FC);
        word(value);
    }

    void moveFromSr(Operand destination) {
        instruction(0x40C0, destination);
    }

    void reset() {
        word(0x4E70);
    }

    void trap(int number) {
        word(0x4E40 | number);
    }

    void lineA(int function) {
        word(0xA000 | function);
    }

    /** {@code dc.w} */
    void words(int... values) {
        for (int value : values) {
            word(value);
        }
    }

    /** {@code dc.l} */
    void longword(int value) {
        image.putInt(value);
    }

    void addqW(int count, Operand operand) {
        instruction(0x5040 | (count & 7) << 9, operand);
    }

    void addqL(int count, Operand operand) {
        instruction(0x5080 | (count & 7) << 9, operand);
    }

    void subqW(int count, Operand operand) {
        instruction(0x5140 | (count & 7) << 9, operand);
    }

    void andiW(int mask, Operand operand) {
        withImmediate(0x0240, mask, operand);
    }

    void oriW(int mask, Operand operand) {
        withImmediate(0x0040, mask, operand);
    }

    void tstB(Operand operand) {
        instruction(0x4A00, operand);
    }

    void btst(int bit, Operand operand) {
        withImmediate(0x0800, bit, operand);
    }

    void bclr(int bit, Operand operand) {
        withImmediate(0x0880, bit, operand);
    }

    /** Rotates a word in memory by one bit. */
    void rolW(Operand operand) {
        instruction(0xE7C0, operand);
    }

    void lea(Operand source, Operand register) {
        instruction(0x41C0 | register.register() << 9, source);
    }

    void jmp(Operand target) {
        instruction(0x4EC0, target);
    }

    void jsr(Operand target) {
        instruction(0x4E80, target);
    }

    void rts() {
        word(0x4E75);
    }

    void rte() {
        word(0x4E73);
    }

    /** {@code movem.l d0-a6,-(sp)} */
    void pushRegisters() {
        withImmediate(0x48C0, 0xFFFE, Operand.PUSH);
    }

    /** {@code movem.l (sp)+,d0-a6} */
    void popRegisters() {
        movem(Operand.POP, 0x7FFF);
    }

    /** Loads the longs whose bits are set, from d0 in the lowest to a7. */
    void movem(Operand source, int registers) {
        withImmediate(0x4CC0, registers, source);
    }

    void branch(Condition condition, int target) {
        word(0x6000 | condition.field << 8);
        word(target - here());
    }

    Forward branch(Condition condition) {
        branch(condition, here());
        return new Forward(image.position() - Short.BYTES);
    }

    Forward bsr() {
        words(0x6100, 0);
        return new Forward(image.position() - Short.BYTES);
    }

    /** Makes the next instruction the target of {@code branch}. */
    void land(Forward branch) {
        image.putShort(branch.displacementAt(), (short) (image.position() - branch.displacementAt()));
    }

    void dbra(Operand counter, int target) {
        word(0x51C8 | counter.register());
        word(target - here());
    }

    private void move(int opcode, Operand source, Operand destination) {
        word(opcode | destination.register() << 9 | destination.mode() << 6 | source.field());
        extension(source);
        extension(destination);
    }

    private void instruction(int opcode, Operand operand) {
        word(opcode | operand.field());
        extension(operand);
    }

    private void withImmediate(int opcode, int value, Operand operand) {
        word(opcode | operand.field());
        word(value);
        extension(operand);
    }

    private void extension(Operand operand) {
        if (operand.field() == Operand.ABSOLUTE_LONG) {
            image.putInt(operand.extension());
        } else if (operand.mode() == Operand.DISPLACEMENT_MODE || operand.field() == Operand.ABSOLUTE_SHORT) {
            word(operand.extension());
        }
    }

    private void word(int value) {
        image.putShort((short) value);
    }
}
