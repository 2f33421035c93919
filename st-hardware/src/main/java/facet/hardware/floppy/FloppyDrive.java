package facet.hardware.floppy;

import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.state.State;
import facet.state.Stateful;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A drive and the disk in it. Restoring a state inserts a new {@link FloppyDisk} and leaves the old one as it was. */
public final class FloppyDrive implements Stateful {
    private @Nullable FloppyDisk disk;
    private boolean writeProtected;

    /** Replaces any disk that is in the drive. The new one can be written to. */
    public void insert(FloppyDisk disk) {
        this.disk = disk;
        writeProtected = false;
    }

    public void eject() {
        disk = null;
        writeProtected = false;
    }

    public @Nullable FloppyDisk disk() {
        return disk;
    }

    public boolean isWriteProtected() {
        return writeProtected;
    }

    /** Slides the tab of the disk that is in the drive. */
    public void setWriteProtected(boolean writeProtected) {
        this.writeProtected = writeProtected;
    }

    @Override
    public void exchange(State state) {
        writeProtected = state.bool(writeProtected);
        if (state.bool(disk != null)) {
            disk = exchangeDisk(state, disk != null ? disk : new FloppyDisk(Geometry.SINGLE_SIDED));
        } else {
            disk = null;
        }
    }

    private static FloppyDisk exchangeDisk(State state, FloppyDisk disk) {
        Geometry shape = disk.geometry();
        shape = new Geometry(
                state.int32(shape.sides()), state.int32(shape.tracks()), state.int32(shape.sectorsPerTrack()));
        byte[] bytes = state.blob(disk.bytes());
        boolean modified = state.bool(disk.isModified());
        if (!state.restoring()) {
            return disk;
        }
        return modified ? modifiedDisk(shape, bytes) : new FloppyDisk(shape, bytes);
    }

    /** Only a write that changes a byte marks a disk, so this starts one byte wrong and writes it right. */
    private static FloppyDisk modifiedDisk(Geometry shape, byte[] bytes) {
        byte[] firstSector = Arrays.copyOf(bytes, Geometry.SECTOR_BYTES);
        bytes[0]++;
        FloppyDisk disk = new FloppyDisk(shape, bytes);
        disk.writeSector(0, firstSector);
        return disk;
    }
}
