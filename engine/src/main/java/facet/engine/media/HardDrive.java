package facet.engine.media;

import facet.disk.Volume;
import facet.disk.harddisk.HardDisk;
import facet.disk.harddisk.Partition;
import facet.disk.harddisk.SectorsArchive;
import facet.engine.media.ChangeStore.Place;
import facet.host.HostFiles;
import facet.host.HostNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

/** One of the user's hard disks, and where its changes go. */
final class HardDrive implements Medium {
    /** A partition under its letter. */
    record Part(char letter, Partition partition, String name) implements Drive {
        @Override
        public Volume volume() {
            return partition.volume();
        }
    }

    private final Path path;
    private final HardDisk disk;
    private final ChangeStore store;
    private final boolean isRestored;
    private final boolean writesThrough;
    private final List<Partition> partitions;
    private ChangeFile changes;
    private long savedCount;
    private boolean hasBeenWritten;
    private boolean hasToldOfLimit;

    private HardDrive(Path path, HardDisk disk, ChangeStore store, boolean isRestored, boolean writesThrough) {
        this.path = path;
        this.disk = disk;
        this.store = store;
        this.isRestored = isRestored;
        this.writesThrough = writesThrough && hasWritableOriginal();
        changes = isRestored
                ? store.forCopy(copyName())
                : store.open(
                        name(),
                        copyName(),
                        Place.ofHardDisk(path, disk),
                        Long.toHexString(disk.fingerprint()) + "-" + copyName(),
                        (archive, file) -> SectorsArchive.read(archive, disk));
        partitions = disk.partitions();
        savedCount = disk.changeCount();
    }

    /** The disk gets any changes that come back. */
    static HardDrive of(Path path, HardDisk disk, ChangeStore store, boolean writesThrough) {
        return new HardDrive(path, disk, store, false, writesThrough);
    }

    /** One with a snapshot's changes, which never replace those of a later time. */
    static HardDrive restored(Path path, HardDisk disk, ChangeStore store) {
        return new HardDrive(path, disk, store, true, false);
    }

    Path path() {
        return path;
    }

    HardDisk disk() {
        return disk;
    }

    List<Partition> partitions() {
        return partitions;
    }

    void warnOfLimit() {
        if (disk.isFull() && !hasToldOfLimit) {
            hasToldOfLimit = true;
            store.tell(name() + " has " + HardDisk.MOST_CHANGED_MEGABYTES
                    + " MB of changes, and is write-protected until they are written to it and Facet starts again");
        }
    }

    @Override
    public String name() {
        return path.toString();
    }

    @Override
    public ChangeFile changeFile() {
        return changes;
    }

    @Override
    public boolean differsFromOriginal() {
        return changes.exists() || (disk.changeCount() != savedCount && !writesThrough);
    }

    @Override
    public boolean hasWritableOriginal() {
        return !isRestored && disk.image().isOnHost();
    }

    @Override
    public void save(boolean isLast, Collection<String> failures) {
        boolean isModified = disk.changeCount() != savedCount;
        if (writesThrough && (isModified || changes.hasComeBack())) {
            writeOriginal(failures);
        } else if (isModified) {
            keep();
        }
    }

    @Override
    public void writeOriginal(Collection<String> failures) {
        try {
            disk.save(store.backups());
            hasBeenWritten = true;
            changes.discard();
            changes = store.forCopy(copyName());
            savedCount = disk.changeCount();
        } catch (IOException e) {
            failures.add(name() + ": cannot be written: " + HostFiles.cause(e));
            keep();
        }
    }

    /** Once the image has been written, later changes no longer fit it as kept ones must, and so go to a copy. */
    private void keep() {
        String why = hasBeenWritten ? " is left as it was last written" : " is left as it is";
        changes.save(SectorsArchive.write(disk, !changes.comesBack()), name() + why);
        savedCount = disk.changeCount();
    }

    @Override
    public byte[] export() {
        return SectorsArchive.write(disk, true);
    }

    private String copyName() {
        return HostNames.stemOf(HostNames.of(path)) + ".zip";
    }
}
