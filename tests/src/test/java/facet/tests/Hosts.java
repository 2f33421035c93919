package facet.tests;

import facet.automation.Host;
import facet.reversi.BundledDisk;

/** Headless hosts that many tests share. */
public final class Hosts {
    /** Boots the bundled disk when no other is given, and drops every notice. */
    public static final Host QUIET_WITH_BUNDLED_DISK =
            Host.headless().withDefaultDisk(BundledDisk::create).withNotices(line -> {});

    private Hosts() {}
}
