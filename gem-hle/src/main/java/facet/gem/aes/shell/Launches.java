package facet.gem.aes.shell;

import facet.gem.kernel.Kernel;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.program.PathText;
import java.util.Arrays;

/** What the shell has started, and what it is to start next. */
public final class Launches implements Stateful {
    private final String[] homes = new String[Kernel.PROCESSES];
    private Launch running = Launch.DESKTOP;
    private Launch next = Launch.DESKTOP;

    public Launches() {
        Arrays.fill(homes, "");
    }

    public void setNext(Launch launch) {
        next = launch;
    }

    public Launch next() {
        return next;
    }

    /** The launch that the main process now runs, after which it returns to the desktop. */
    public Launch startNext() {
        running = next;
        next = Launch.DESKTOP;
        return running;
    }

    /** Until the shell starts something, shel_read names the accessory that was loaded last. */
    public void noteAccessory(String path) {
        running = Launch.opening(PathText.nameOf(path), "");
    }

    /** Notes the full path of the program that a process runs. */
    public void setProgram(int process, String path) {
        homes[process] = PathText.folderOf(path);
    }

    /** shel_read tells of the last shel_write, even before that program has started. */
    public Launch latest() {
        return next.isDesktop() ? running : next;
    }

    /** The folder of a process's program; "" for the system's own. */
    String home(int process) {
        return homes[process];
    }

    @Override
    public void exchange(State state) {
        state.each("homes", homes.length, process -> homes[process] = state.text("folder", homes[process]));
        running = state.value("running", running);
        next = state.value("next", next);
    }
}
