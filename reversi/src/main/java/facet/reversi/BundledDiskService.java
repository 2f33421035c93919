package facet.reversi;

import facet.automation.DefaultDisk;
import facet.disk.FloppyDisk;

/** Offers the bundled disk to tests, as the command line does to users. */
public final class BundledDiskService implements DefaultDisk {
    @Override
    public FloppyDisk create() {
        return BundledDisk.create();
    }
}
