package facet.gem.kernel;

import facet.gem.rom.Escape;
import facet.gem.rom.Label;
import facet.m68k.Clock;
import facet.m68k.Cpu;
import facet.m68k.Registers;

/**
 * Runs a disk driver's routine to its end within one step of the system, because a file system cannot stop half way.
 * Interrupts are masked and time stands still meanwhile: the caller charges for the work.
 */
final class ImmediateCall {
    /** A hundred times what it takes to copy a sector byte by byte. */
    private static final int MOST_INSTRUCTIONS = 100_000;

    private static final int SUPERVISOR_UNINTERRUPTED = 0x2700;

    private final Kernel kernel;
    private final Cpu cpu;
    private final Clock clock;
    private boolean running;

    ImmediateCall(Kernel kernel, Cpu cpu, Clock clock) {
        this.kernel = kernel;
        this.cpu = cpu;
        this.clock = clock;
    }

    boolean isRunning() {
        return running;
    }

    /** Ends the routine if it has reached something that it could not come back from. */
    boolean refuses(Escape escape) {
        boolean refused = running
                && switch (escape) {
                    case CRASH, GEMDOS, GEM, GEM_ENTRY, RESET_VECTOR, START -> true;
                    default -> false;
                };
        running &= !refused;
        return refused;
    }

    /** Returns d0, or {@code failure} if the routine crashes or takes too long. All registers are kept. */
    int run(int routine, int[] arguments, int failure) {
        Registers saved = Registers.of(cpu);
        int pc = cpu.pc();
        GuestCall.push(kernel, arguments);
        cpu.setSr(SUPERVISOR_UNINTERRUPTED);
        cpu.jump(routine);
        running = true;
        int result = reachesItsEnd() ? cpu.d(0) : failure;
        running = false;
        saved.giveTo(cpu);
        cpu.jump(pc);
        return result;
    }

    private boolean reachesItsEnd() {
        long start = clock.now();
        int stack = cpu.ssp() + Integer.BYTES;
        for (int left = MOST_INSTRUCTIONS; left > 0 && running; left--) {
            if (cpu.pc() == kernel.address(Label.DROP_ARGUMENTS) && cpu.ssp() == stack) {
                return true;
            }
            cpu.step();
            clock.advance(start - clock.now());
        }
        return false;
    }
}
