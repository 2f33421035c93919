package facet.tests.differential;

/** The 68000 instructions that tests put together. */
public final class Opcodes {
    public static final int RTS = 0x4E75;

    /** To the long address that follows. */
    public static final int JMP = 0x4EF9;

    /** Plus its number. */
    public static final int TRAP = 0x4E40;

    /** move.w #next,-(sp) */
    public static final int PUSH_WORD = 0x3F3C;

    /** lea next(sp),sp */
    public static final int POP_BYTES = 0x4FEF;

    private Opcodes() {}
}
