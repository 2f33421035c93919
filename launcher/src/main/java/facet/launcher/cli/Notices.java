package facet.launcher.cli;

import facet.automation.Host;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.disk.FloppyDisk;
import facet.reversi.BundledDisk;
import java.util.ArrayList;
import java.util.List;

/** What a machine tells the user. It is held back at first, so that a refusal to start is the only line. */
final class Notices {
    private static final String BUNDLED_DISK = "this Reversi (in the Desk menu) is our own rewrite. For the 1986"
            + " original run `facet V1N2.MSA` with the START Fall 1986 disk, or `facet REVERSI.ACC`";

    private final Terminal terminal;
    private final List<String> held = new ArrayList<>();
    private boolean released;
    private boolean bundledDiskExplained;

    Notices(Terminal terminal) {
        this.terminal = terminal;
    }

    /** With {@code --write} nothing is held: a notice may say where a changed disk went, which no refusal may hide. */
    static Notices headless(MachineOptions options, Terminal terminal) {
        Notices notices = new Notices(terminal);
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
        held.forEach(terminal::say);
        held.clear();
    }

    private FloppyDisk bundledDisk() {
        if (!bundledDiskExplained) {
            bundledDiskExplained = true;
            add(BUNDLED_DISK);
        }
        return BundledDisk.create();
    }

    private void add(String line) {
        held.add(line);
        if (released) {
            release();
        }
    }
}
