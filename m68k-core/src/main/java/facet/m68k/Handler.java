package facet.m68k;

/**
 * Executes one opcode, with everything that the opcode tells already decoded. Handlers are immutable and shared by all
 * CPUs.
 *
 * <p>They are classes and not lambdas because a virtual call is cheaper than an interface call, and because each lambda
 * costs a bootstrap at start-up.
 */
abstract class Handler {
    /** Makes the instruction's bus cycles and idle cycles in the chip's order, and leaves the prefetch queue full. */
    abstract void execute(Core cpu);
}
