package facet.tests;

import facet.automation.AtariSt;
import facet.automation.Host;
import facet.automation.options.MachineOptions;
import facet.automation.run.RunOptions;
import facet.automation.steps.Driver;
import facet.engine.files.RunFiles;
import facet.engine.media.MediaUse;
import facet.reversi.BundledDisk;

/** Headless hosts that many tests share. */
public final class Hosts {
    /** Boots the bundled disk when no other is given, and drops every notice. */
    public static final Host QUIET_WITH_BUNDLED_DISK =
            Host.headless().withDefaultDisk(BundledDisk::create).withNotices(line -> {});

    private Hosts() {}

    /** A machine as the window has it, for which a guest's failure is only a notice. */
    public static AtariSt bootAsInWindow(MachineOptions options, Host host) {
        return Driver.start(RunOptions.of(options).usedFor(MediaUse.WINDOW), host, new RunFiles());
    }
}
