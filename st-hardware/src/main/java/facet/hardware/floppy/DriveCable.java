package facet.hardware.floppy;

import facet.state.State;
import facet.state.Stateful;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The two drives as the controller meets them: only the selected one hears or answers. */
public final class DriveCable implements Stateful {
    /** The lines from the sound chip's port A. All are active low. */
    private static final int SIDE_1 = 0x01;

    private static final int DRIVE_A = 0x02;
    private static final int DRIVE_B = 0x04;

    private final List<FloppyDrive> drives;
    private int lines = SIDE_1 | DRIVE_A | DRIVE_B;

    public DriveCable(LongSupplier now) {
        drives = List.of(new FloppyDrive(now), new FloppyDrive(now));
    }

    /** Unit 0 is drive A, and 1 is B. */
    public FloppyDrive drive(int unit) {
        if (unit < 0 || unit >= drives.size()) {
            throw new IllegalArgumentException("the floppy drives are units 0 and 1, not " + unit);
        }
        return drives.get(unit);
    }

    /** The levels of port A's pins. If both drives are selected, A answers. */
    public void select(int portA) {
        lines = portA;
    }

    /** Without a disk there are no index pulses. */
    public boolean hasDisk() {
        return medium() != null;
    }

    public boolean isAtTrackZero() {
        FloppyDrive drive = selected();
        return drive != null && drive.cylinder() == 0;
    }

    /** The sensor looks through a hole in the disk, so an empty drive is protected too. */
    public boolean isWriteProtected() {
        FloppyDrive drive = selected();
        return drive != null && (drive.isWriteProtected() || drive.loaded() == null);
    }

    /** 1 is inwards, and -1 towards track 0. */
    public void step(int direction) {
        FloppyDrive drive = selected();
        if (drive != null) {
            drive.step(direction);
        }
    }

    /** The track under the head; without a disk, an unformatted one. */
    public Track track() {
        Medium medium = medium();
        return medium != null ? medium.track(cylinder(), side()) : new Track(Density.DOUBLE);
    }

    /** Writes a data field whose first byte is at {@code position}. */
    public void writeSector(int position, boolean deleted, byte[] data) {
        Medium medium = medium();
        if (medium != null && !isWriteProtected()) {
            medium.writeSector(cylinder(), side(), position, deleted, data);
        }
    }

    /** Writes the whole track from {@link FormatCodes}. */
    public void format(byte[] codes) {
        Medium medium = medium();
        if (medium != null && !isWriteProtected()) {
            medium.format(cylinder(), side(), codes);
        }
    }

    private @Nullable FloppyDrive selected() {
        for (int unit = 0; unit < drives.size(); unit++) {
            if ((lines & DRIVE_A << unit) == 0 && drives.get(unit).isConnected()) {
                return drives.get(unit);
            }
        }
        return null;
    }

    private @Nullable Medium medium() {
        FloppyDrive drive = selected();
        return drive != null ? drive.loaded() : null;
    }

    private int cylinder() {
        FloppyDrive drive = selected();
        return drive != null ? drive.cylinder() : 0;
    }

    private int side() {
        return (lines & SIDE_1) == 0 ? 1 : 0;
    }

    @Override
    public void exchange(State state) {
        lines = state.int32("lines", lines);
        state.each("drives", drives);
    }
}
