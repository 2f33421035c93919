package facet.launcher.cli;

import facet.automation.Host;
import facet.disk.FloppyDisk;
import facet.reversi.BundledDisk;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** What a machine tells the user. It is held back at first, so that a refusal to start is the only line. */
final class Notices {
    private static final String BUNDLED_DISK = "this Reversi (in the Desk menu) is our own rewrite. For the 1986"
            + " original run `facet V1N2.MSA` with the START Fall 1986 disk, or `facet REVERSI.ACC`";

    private final Consumer<String> say;
    private final List<String> held = new ArrayList<>();
    private boolean released;
    private boolean bundledDiskExplained;

    Notices(Consumer<String> say) {
        this.say = say;
    }

    /** A host that speaks through this, and has the bundled disk for when there are no media. */
    Host host() {
        return Host.headless().withNotices(this::add).withDefaultDisk(this::bundledDisk);
    }

    /** The same for a run with no window, which is under way after its first frame, and stops at a signal. */
    Host host(StopSignal signal) {
        return host().goingOnWhile(() -> {
            release();
            return !signal.isRaised();
        });
    }

    /** Prints what is held, and from now on each notice as it comes. */
    void release() {
        released = true;
        held.forEach(say);
        held.clear();
    }

    private FloppyDisk bundledDisk() {
        if (!bundledDiskExplained) {
            bundledDiskExplained = true;
            add(BUNDLED_DISK);
        }
        return BundledDisk.create();
    }

    void add(String line) {
        held.add(line);
        if (released) {
            release();
        }
    }
}
