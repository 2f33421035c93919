package facet.m68k.isa;

/** Where an operand is. The first twelve are the effective addressing modes, in the order of their encoding. */
public enum Mode {
    DATA_REGISTER,
    ADDRESS_REGISTER,
    INDIRECT,
    POSTINCREMENT,
    PREDECREMENT,
    DISPLACEMENT,
    INDEX,
    ABSOLUTE_SHORT,
    ABSOLUTE_LONG,
    PC_DISPLACEMENT,
    PC_INDEX,
    IMMEDIATE,
    /** A number inside the opcode. */
    QUICK,
    /** A branch displacement inside the opcode. */
    SHORT_BRANCH,
    /** A branch displacement in an extension word. */
    WORD_BRANCH,
    REGISTER_LIST,
    CCR,
    SR,
    USP,
    NONE;

    private static final Mode[] ALL = values();
    private static final int EFFECTIVE_ADDRESS_MODES = 12;

    /** The mode field whose register field picks one of the modes that use no register. */
    private static final int OTHER_MODES = 7;

    /** The effective addressing mode with these two three-bit fields, or {@link #NONE}. */
    static Mode of(int mode, int register) {
        int index = mode == OTHER_MODES ? mode + register : mode;
        return index < EFFECTIVE_ADDRESS_MODES ? ALL[index] : NONE;
    }

    /** Whether reaching the operand takes a bus cycle other than a prefetch. */
    public boolean isMemory() {
        return compareTo(INDIRECT) >= 0 && compareTo(PC_INDEX) <= 0;
    }

    public boolean isPcRelative() {
        return this == PC_DISPLACEMENT || this == PC_INDEX;
    }

    public boolean isIndexed() {
        return this == INDEX || this == PC_INDEX;
    }

    public boolean isAbsolute() {
        return this == ABSOLUTE_SHORT || this == ABSOLUTE_LONG;
    }

    boolean isData() {
        return this == DATA_REGISTER || this == IMMEDIATE || isMemory();
    }

    boolean isMemoryAlterable() {
        return isMemory() && !isPcRelative();
    }

    boolean isDataAlterable() {
        return this == DATA_REGISTER || isMemoryAlterable();
    }

    boolean isControl() {
        return isMemory() && this != POSTINCREMENT && this != PREDECREMENT;
    }
}
