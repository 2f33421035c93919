package facet.gem.bios;

import facet.gem.kernel.GuestCall;
import facet.gem.kernel.Kernel;
import facet.gem.kernel.Task;
import facet.gem.rom.Label;
import facet.hardware.bus.Memory;
import facet.tos.memory.SystemVariables;

/** Tells etv_critic of a floppy's error. The handler may ask the user, and then wants a new try or gives the result. */
public final class CriticalError {
    public static final int RETRY = 0x10000;

    private CriticalError() {}

    /** {@code next} takes its step after the handler, and asks {@link #wantsRetry}. */
    public static void report(Kernel kernel, int error, int drive, Task next) {
        int handler = kernel.memory().readLong(SystemVariables.ETV_CRITIC);
        kernel.start(new GuestCall(kernel, handler, error, drive).keepingAll(), next);
    }

    /** GEM's alert stands in for the handler that gives up, but not while a TOS program has the screen. */
    static void useAlert(Kernel kernel, boolean alert) {
        Memory memory = kernel.memory();
        int plain = kernel.address(Label.CRITICAL_ERROR);
        int gem = kernel.address(Label.CRITICAL_ALERT);
        if (memory.readLong(SystemVariables.ETV_CRITIC) == (alert ? plain : gem)) {
            memory.writeLong(SystemVariables.ETV_CRITIC, alert ? gem : plain);
        }
    }

    public static boolean wantsRetry(Kernel kernel) {
        return kernel.cpu().d(0) == RETRY;
    }
}
