package facet.m68k;

/** Lets the host give a meaning to opcodes that the 68000 rejects. */
@FunctionalInterface
public interface EscapeHandler {
    /**
     * Is offered every illegal opcode, those of lines A and F too, before its exception starts. {@link Cpu#pc} is the
     * opcode's address. An opcode that is handled here is not traced.
     *
     * @return false to let the exception happen; true after calling {@link Cpu#jump} or {@link Cpu#raiseBusError} and
     *     advancing the clock. Any register may have changed, and interrupts are sampled as after any instruction
     */
    boolean escape(int opcode);
}
