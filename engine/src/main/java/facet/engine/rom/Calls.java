package facet.engine.rom;

import facet.engine.trap.SystemCall;
import facet.tos.call.GemdosFunction;

/** What the watchers of a ROM ask about a call. */
final class Calls {
    private Calls() {}

    /** Whether it comes from code that is in no loaded program. */
    static boolean isFromSystem(SystemCall call) {
        return call.program().serial() == RomPrograms.SYSTEM.serial();
    }

    /** Whether the system is finding or running programs, as it does for the AUTO folder and for GEM. */
    static boolean isLookingForPrograms(SystemCall call) {
        return isFromSystem(call) && (call.is(GemdosFunction.FSFIRST) || call.is(GemdosFunction.PEXEC));
    }
}
