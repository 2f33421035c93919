package facet.gem.gemdos;

import facet.disk.DirectoryEntry;
import facet.disk.DosPath;
import facet.disk.Volume;
import facet.disk.VolumeException;
import facet.gem.bios.Calendar;
import facet.hardware.bus.Memory;
import facet.tos.call.GemdosError;
import facet.tos.memory.GuestStrings;

/** The calls that work on names and folders. Each returns its GEMDOS result. */
final class Directories {
    private static final int OK = 0;

    // Offsets in a DISKINFO.
    private static final int B_FREE = 0;
    private static final int B_TOTAL = 4;
    private static final int B_SECSIZ = 8;
    private static final int B_CLSIZ = 12;

    private final Memory memory;
    private final Drives drives;
    private final Calendar calendar;
    private final OpenFiles files;

    Directories(Memory memory, Drives drives, Calendar calendar, OpenFiles files) {
        this.memory = memory;
        this.drives = drives;
        this.calendar = calendar;
        this.files = files;
    }

    int makeFolder(Location folder) throws GemdosException, VolumeException {
        drives.forWriting(folder).makeFolder(folder.path(), calendar.now());
        return OK;
    }

    int removeFolder(Location folder) throws GemdosException, VolumeException {
        drives.forWriting(folder).removeFolder(folder.path());
        return OK;
    }

    int delete(Location file) throws GemdosException, VolumeException {
        drives.forWriting(file).delete(drives.firstMatch(file).path());
        return OK;
    }

    int rename(Location from, Location to) throws GemdosException, VolumeException {
        if (from.drive() != to.drive()) {
            throw new GemdosException(GemdosError.ENSAME);
        }
        Volume volume = drives.forWriting(from);
        Location found = drives.firstMatch(from);
        volume.rename(found.path(), to.path());
        files.followRename(found, to);
        markChanged(volume, to.path());
        return OK;
    }

    /** Sets a file's archive bit. */
    static void markChanged(Volume volume, DosPath path) throws VolumeException {
        DirectoryEntry file = volume.find(path).filter(DirectoryEntry::isFile).orElse(null);
        if (file != null && (file.attributes() & DirectoryEntry.ARCHIVE) == 0) {
            volume.setAttributes(path, file.attributes() | DirectoryEntry.ARCHIVE);
        }
    }

    /** Fattrib. */
    int exchangeAttributes(Location pattern, boolean set, int attributes) throws GemdosException, VolumeException {
        Location file = drives.firstMatch(pattern);
        int current = drives.file(file).attributes();
        if (!set) {
            return current;
        }
        drives.forWriting(file).setAttributes(file.path(), attributes);
        return drives.file(file).attributes();
    }

    int setPath(WorkingFolders working, String path) throws GemdosException, VolumeException {
        Location folder = working.resolve(path);
        if (working.climbsAboveRoot(path)
                || drives.forReading(folder)
                        .find(folder.path())
                        .filter(DirectoryEntry::isFolder)
                        .isEmpty()) {
            throw new GemdosException(GemdosError.EPTHNF);
        }
        working.setFolder(folder);
        return OK;
    }

    int getPath(int buffer, Location folder) throws GemdosException {
        if (!drives.exists(folder.drive())) {
            throw new GemdosException(GemdosError.EDRIVE);
        }
        GuestStrings.write(
                memory, buffer, folder.path().isRoot() ? "" : folder.path().toString());
        return OK;
    }

    int describeSpace(int buffer, Location drive) throws GemdosException, VolumeException {
        Volume.Space space = drives.forReading(drive).space();
        memory.writeLong(buffer + B_FREE, space.freeClusters());
        memory.writeLong(buffer + B_TOTAL, space.totalClusters());
        memory.writeLong(buffer + B_SECSIZ, space.bytesPerSector());
        memory.writeLong(buffer + B_CLSIZ, space.sectorsPerCluster());
        return OK;
    }
}
