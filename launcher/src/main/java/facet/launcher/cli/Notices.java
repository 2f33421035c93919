package facet.launcher.cli;

import facet.automation.Host;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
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

    /** With {@code --write} nothing is held: a notice may say where a changed disk went, which no refusal may hide. */
    static Notices headless(MachineOptions options, Consumer<String> say) {
        Notices notices = new Notices(say);
        if (options.has(MachineOption.WRITE)) {
            notices.release();
        }
        return notices;
    }

    /** A host that speaks through this, and has the bundled disk for when there are no media. */
    Host host() {
        return Host.headless().withNotices(this::add).withDefaultDisk(this::bundledDisk);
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
