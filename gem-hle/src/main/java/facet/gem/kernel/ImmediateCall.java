package facet.gem.kernel;

import facet.gem.rom.Escape;
import facet.gem.rom.Label;
import facet.m68k.Clock;
import facet.m68k.Cpu;
import facet.m68k.Registers;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Runs a guest routine to its end within one step of the system, because a file system cannot stop half way. Interrupts
 * are masked and time stands still meanwhile.
 */
final class ImmediateCall {
    /** What the routine is, and so how many instructions it may take. */
    enum Kind {
        /** A hundred times what it takes to copy a sector byte by byte. Its caller charges for the work. */
        DRIVER(100_000),
        /** It may call GEMDOS, and take half a minute to unpack a file. */
        GEMDOS_HOOK(20_000_000);

        private final int mostInstructions;

        Kind(int mostInstructions) {
            this.mostInstructions = mostInstructions;
        }
    }

    private static final int SUPERVISOR_UNINTERRUPTED = 0x2700;

    private final Kernel kernel;
    private final Cpu cpu;
    private final Clock clock;

    /** The innermost one: a hook's call of GEMDOS may lead to a driver. */
    private @Nullable Kind running;

    private boolean failed;

    ImmediateCall(Kernel kernel, Cpu cpu, Clock clock) {
        this.kernel = kernel;
        this.cpu = cpu;
        this.clock = clock;
    }

    boolean isRunning() {
        return running != null;
    }

    /** Ends the routine if it has reached something that it could not come back from. */
    boolean refuses(Escape escape) {
        return switch (escape) {
            case CRASH, GEM, GEM_ENTRY, RESET_VECTOR, START -> fail();
            case GEMDOS -> running == Kind.DRIVER && fail();
            default -> false;
        };
    }

    /** Ends the routine, and says whether there was one. */
    boolean fail() {
        failed = isRunning();
        return failed;
    }

    /** Returns d0, unless the routine crashes or takes too long. All registers are kept. */
    OptionalInt run(Kind kind, int routine, int[] arguments) {
        Registers saved = Registers.of(cpu);
        int pc = cpu.pc();
        GuestCall.push(kernel, arguments);
        cpu.setSr(SUPERVISOR_UNINTERRUPTED);
        cpu.jump(routine);
        Kind outer = running;
        running = kind;
        OptionalInt result = reachesItsEnd(kind) ? OptionalInt.of(cpu.d(0)) : OptionalInt.empty();
        running = outer;
        failed = false;
        saved.giveTo(cpu);
        cpu.jump(pc);
        return result;
    }

    private boolean reachesItsEnd(Kind kind) {
        long start = clock.now();
        long spent = 0;
        int stack = cpu.ssp() + Integer.BYTES;
        for (int left = kind.mostInstructions; left > 0 && !failed; left--) {
            if (cpu.pc() == kernel.address(Label.DROP_ARGUMENTS) && cpu.ssp() == stack) {
                kernel.meter().putBack(kind == Kind.DRIVER ? 0 : spent);
                return true;
            }
            boolean wasBlitting = cpu.isSharingBus();
            cpu.step();
            if (wasBlitting || cpu.isSharingBus()) {
                // The time of a blit cannot be taken back, since the chips have lived through it.
                start = clock.now();
            }
            spent += clock.now() - start;
            clock.advance(start - clock.now());
        }
        return false;
    }
}
