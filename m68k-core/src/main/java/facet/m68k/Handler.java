package facet.m68k;

/**
 * Executes one opcode, with everything that the opcode tells already decoded. Handlers are records, so all CPUs can
 * share them, and never lambdas, each of which would cost a bootstrap at start-up.
 */
interface Handler {
    /** Makes the instruction's bus cycles and idle cycles in the chip's order, and leaves the prefetch queue full. */
    void execute(Core cpu);
}
