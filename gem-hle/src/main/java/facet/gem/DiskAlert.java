package facet.gem;

import facet.gem.aes.Aes;
import facet.gem.bios.CriticalError;
import facet.gem.bios.Floppies;
import facet.gem.kernel.Arguments;
import facet.gem.kernel.Kernel;
import facet.gem.kernel.Task;
import facet.state.State;
import facet.tos.call.DiskError;

/** GEM's handler in etv_critic: it asks the user whether to try a floppy again. */
final class DiskAlert implements Task {
    private static final int RETRY_BUTTON = 2;

    private final Kernel kernel;
    private final Aes aes;
    private int error;

    DiskAlert(Kernel kernel, Aes aes) {
        this.kernel = kernel;
        this.aes = aes;
    }

    /** A drive that has never held a disk raises no alert: programs that search every drive would stop at it. */
    static void begin(Kernel kernel, Aes aes, Floppies floppies) {
        Arguments in = kernel.arguments();
        DiskAlert task = new DiskAlert(kernel, aes);
        task.error = in.word();
        int drive = in.word();
        kernel.cpu().setD(0, task.error);
        if (!kernel.isCallingAtOnce() && !floppies.hasAlwaysBeenEmpty(drive)) {
            String text = "[1][" + problem(task.error, (char) ('A' + Math.floorMod(drive, 26))) + "][Cancel|Retry]";
            kernel.start(aes.forms().alert(RETRY_BUTTON, text), task);
        }
    }

    private static String problem(int error, char drive) {
        return switch (error) {
            case DiskError.EWRPRO -> "The disk in drive " + drive + ":|is write-protected.";
            case DiskError.EDRVNR -> "There is no disk|in drive " + drive + ":.";
            default -> "The disk in drive " + drive + ":|may be damaged.";
        };
    }

    @Override
    public boolean step() {
        kernel.cpu().setD(0, aes.outcome().value() == RETRY_BUTTON ? CriticalError.RETRY : error);
        return true;
    }

    @Override
    public void exchange(State state) {
        error = state.int32("error", error);
    }
}
