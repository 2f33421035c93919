package facet.automation.media;

import facet.automation.error.BadInputException;
import facet.disk.DirectoryEntry;
import facet.disk.DosPath;
import facet.disk.FloppyDisk;
import facet.disk.Volume;
import facet.disk.VolumeException;
import facet.disk.fat.Fat12Volume;
import facet.disk.image.DiskFormat;
import facet.disk.image.DiskImageException;
import facet.disk.image.DiskImages;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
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
    /** More than any floppy holds, but a damaged one's folders can form a loop. */
    private static final int MOST_FOLDERS = 500;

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
        List<DosPath> files = new ArrayList<>();
        Deque<DosPath> folders = new ArrayDeque<>(List.of(DosPath.ROOT));
        for (int visited = 0; visited < MOST_FOLDERS && !folders.isEmpty(); visited++) {
            DosPath folder = folders.remove();
            for (DirectoryEntry entry : entriesOf(folder)) {
                if (entry.isFile()) {
                    files.add(folder.child(entry.name()));
                } else if (entry.isFolder() && !entry.isDots()) {
                    folders.add(folder.child(entry.name()));
                }
            }
        }
        return files;
    }

    /** What to call it in a message. */
    String name() {
        return file != null ? file.toString() : "drive " + drive;
    }

    private List<DirectoryEntry> entriesOf(DosPath folder) {
        try {
            return volume().list(folder);
        } catch (VolumeException e) {
            // A game's disk need not have a file system, and one damaged folder should not hide the others.
            return List.of();
        }
    }
}
