package facet.m68k;

import facet.m68k.isa.Size;

/** The operations that share their addressing forms and timing. The last three ignore the source. */
enum Alu {
    ADD,
    SUB,
    AND,
    OR,
    EOR,
    CLR,
    NEG,
    NOT;

    /** Sets the flags and returns the result; all values are sign-extended. */
    int apply(Flags flags, Size size, int source, int destination) {
        return switch (this) {
            case ADD -> flags.add(size, source, destination, 0);
            case SUB -> flags.subtract(size, source, destination, 0);
            case AND -> flags.test(destination & source);
            case OR -> flags.test(destination | source);
            case EOR -> flags.test(destination ^ source);
            case CLR -> flags.test(0);
            case NEG -> flags.subtract(size, destination, 0, 0);
            case NOT -> flags.test(~destination);
        };
    }
}
