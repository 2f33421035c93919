package facet.m68k.isa;

/** The tests of Bcc, DBcc and Scc, in the order of their encoding. */
public enum Condition {
    T,
    F,
    HI,
    LS,
    CC,
    CS,
    NE,
    EQ,
    VC,
    VS,
    PL,
    MI,
    GE,
    LT,
    GT,
    LE;

    /** The condition in bits 11 to 8. */
    public static Condition of(int opcode) {
        return values()[opcode >> 8 & 0xF];
    }

    /** Bit {@code i} of the result tells whether the condition holds when the flags NZVC spell {@code i}. */
    public int truthTable() {
        int n = 0xFF00;
        int z = 0xF0F0;
        int v = 0xCCCC;
        int c = 0xAAAA;
        return switch (this) {
            case T -> ~0;
            case F -> 0;
            case HI -> ~(c | z);
            case LS -> c | z;
            case CC -> ~c;
            case CS -> c;
            case NE -> ~z;
            case EQ -> z;
            case VC -> ~v;
            case VS -> v;
            case PL -> ~n;
            case MI -> n;
            case GE -> ~(n ^ v);
            case LT -> n ^ v;
            case GT -> ~((n ^ v) | z);
            case LE -> (n ^ v) | z;
        };
    }
}
