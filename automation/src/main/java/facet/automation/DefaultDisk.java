package facet.automation;

import facet.disk.FloppyDisk;

/** A service that supplies drive A for tests that name no media. The {@code reversi} module has one. */
public interface DefaultDisk {
    /** A new disk, of which the caller has the only copy. */
    FloppyDisk create();
}
