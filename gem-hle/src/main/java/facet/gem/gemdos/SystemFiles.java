package facet.gem.gemdos;

import facet.disk.DirectoryEntry;
import facet.disk.DosName;
import facet.disk.DosPath;
import facet.disk.Volume;
import facet.disk.VolumeException;
import facet.gem.cost.Cost;
import facet.gem.cost.Meter;
import java.util.List;

/** GEMDOS as the AES and the desktop use it: by paths as a program would give them, and without handles. */
public final class SystemFiles {
    private final Meter meter;
    private final Drives drives;
    private final Heap heap;
    private final Processes processes;

    SystemFiles(Meter meter, Drives drives, Heap heap, Processes processes) {
        this.meter = meter;
        this.drives = drives;
        this.heap = heap;
        this.processes = processes;
    }

    /** The current drive and folder, as in {@code A:\GAMES\}. */
    public String currentFolder() {
        try {
            return fullPath("").replaceFirst("\\\\?$", "\\\\");
        } catch (GemdosException noSuchDrive) {
            return "A:\\";
        }
    }

    /** Makes the drive of {@code folder} the current one too. */
    public void setCurrentFolder(String folder) throws GemdosException {
        Location place = locate(folder);
        processes.folders().setDrive(place.drive());
        processes.folders().setFolder(place);
    }

    /** With its drive, and from the root. */
    public String fullPath(String path) throws GemdosException {
        Location place = locate(path);
        return (char) ('A' + place.drive()) + ":" + place.path();
    }

    /** All that a folder holds, in its order. */
    public List<DirectoryEntry> list(String folder) throws GemdosException {
        return reading(folder, Volume::list);
    }

    /** Whether any file matches {@code pattern}, whose last name may hold wildcards. */
    public boolean exists(String pattern) {
        try {
            return reading(
                    pattern,
                    (volume, path) -> volume.list(path.parent()).stream()
                            .anyMatch(entry -> entry.isFile() && DosName.matches(path.name(), entry.name())));
        } catch (GemdosException unreadable) {
            return false;
        }
    }

    /** Up to {@code length} bytes; fewer, or none, at the end of the file. */
    public byte[] read(String file, int offset, int length) throws GemdosException {
        byte[] bytes = reading(file, (volume, path) -> volume.read(path, offset, length));
        meter.charge(Cost.BYTE_MOVED, bytes.length);
        return bytes;
    }

    /** As Malloc: the block is the current process's, and 0 if there is no room. */
    public int allocate(int bytes) {
        return heap.allocate(bytes, processes.current().address());
    }

    public void free(int block) throws GemdosException {
        heap.free(block);
    }

    private <T> T reading(String path, Access<T> access) throws GemdosException {
        Location place = locate(path);
        meter.charge(Cost.GEMDOS_CALL);
        try {
            return access.to(drives.forReading(place), place.path());
        } catch (VolumeException failure) {
            throw new GemdosException(failure);
        }
    }

    private Location locate(String path) throws GemdosException {
        return processes.folders().resolve(path);
    }

    private interface Access<T> {
        T to(Volume volume, DosPath path) throws VolumeException;
    }
}
