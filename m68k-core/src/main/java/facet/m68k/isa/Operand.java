package facet.m68k.isa;

/**
 * As much of an operand as the opcode tells.
 *
 * @param value the register, numbered 0 to 7 for D0 to D7 and 8 to 15 for A0 to A7; or the number itself, for {@link
 *     Mode#QUICK} and {@link Mode#SHORT_BRANCH}
 */
public record Operand(Mode mode, int value) {
    /** The number of A0. */
    public static final int A0 = 8;
}
