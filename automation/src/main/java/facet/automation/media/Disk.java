package facet.automation.media;

import facet.automation.error.BadInputException;
import facet.disk.DosPath;
import facet.disk.FloppyDisk;
import facet.disk.Volume;
import facet.disk.VolumeException;
import facet.disk.fat.Fat12Volume;
import facet.disk.image.DiskFormat;
import facet.disk.image.DiskImageException;
import facet.disk.image.DiskImages;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A disk in a drive.
 *
 * @param file the image that it came from, unless it exists only in memory
 */
record Disk(
        char drive,
        FloppyDisk sectors,
        DiskFormat format,
        @Nullable Path file) {
    static Disk inMemory(char drive, FloppyDisk sectors) {
        return new Disk(drive, sectors, DiskFormat.ST, null);
    }

    static Disk ofImage(char drive, Path file, byte[] image) {
        try {
            return new Disk(drive, DiskImages.read(image), DiskFormat.of(image), file);
        } catch (DiskImageException e) {
            throw BadInputException.unreadable(file, e);
        }
    }

    /** The same drive and file, with other contents. */
    Disk holding(FloppyDisk other) {
        return new Disk(drive, other, format, file);
    }

    Volume volume() {
        return Fat12Volume.open(sectors);
    }

    /** As in {@code A:\AUTO\X.PRG}. */
    String gemdosPath(DosPath path) {
        return drive + ":" + path;
    }

    /** Every file that can be reached, those of the root first. */
    List<DosPath> files() {
        try {
            return volume().files();
        } catch (VolumeException e) {
            // A game's disk need not have a file system.
            return List.of();
        }
    }

    /** What to call it in a message. */
    String name() {
        return file != null ? file.toString() : "drive " + drive;
    }
}
