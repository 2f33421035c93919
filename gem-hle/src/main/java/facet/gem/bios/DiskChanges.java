package facet.gem.bios;

import facet.disk.FloppyDisk;
import facet.hardware.floppy.FloppyDrive;
import facet.state.State;
import facet.state.Stateful;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Notices that a drive has been given another disk. The same one, taken out and put back, is no change. */
final class DiskChanges implements Stateful {
    static final int UNCHANGED = 0;
    private static final int PERHAPS_CHANGED = 1;
    static final int CHANGED = 2;

    private final FloppyDrive drive;
    private @Nullable FloppyDisk seen;

    /** Of the disk that came out last. */
    private int fingerprint;

    private int count;
    private int status;

    DiskChanges(FloppyDrive drive) {
        this.drive = drive;
    }

    /** How often the disk has been another. */
    int count() {
        look();
        return count;
    }

    /** Mediach's answer. An empty drive looks to an ST like a protected disk, of which it cannot be sure. */
    int status() {
        look();
        return seen == null && status == UNCHANGED ? PERHAPS_CHANGED : status;
    }

    boolean hasAlwaysBeenEmpty() {
        look();
        return seen == null && fingerprint == 0;
    }

    void setStatus(int newStatus) {
        look();
        status = newStatus;
    }

    private void look() {
        FloppyDisk present = drive.disk();
        if (Objects.equals(present, seen)) {
            return;
        }
        if (seen != null) {
            fingerprint = Arrays.hashCode(seen.bytes());
        }
        if (present != null && Arrays.hashCode(present.bytes()) != fingerprint) {
            count++;
            status = CHANGED;
        }
        seen = present;
    }

    /** The drive has been restored before this. */
    @Override
    public void exchange(State state) {
        if (state.restoring()) {
            seen = drive.disk();
        }
        look();
        fingerprint = state.int32("fingerprint", fingerprint);
        count = state.int32("count", count);
        status = state.int32("status", status);
    }
}
