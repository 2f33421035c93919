package facet.engine.media;

import facet.automation.error.BadInputException;
import facet.disk.format.MediumFile;
import facet.disk.harddisk.HardDisk;
import facet.disk.harddisk.ImageFile;
import facet.disk.harddisk.Partition;
import facet.disk.harddisk.PartitionTable;
import facet.engine.files.RunFiles;
import facet.engine.files.UserFiles;
import facet.hardware.acsi.Acsi;
import facet.host.HostFiles;
import facet.state.State;
import facet.state.StateValue;
import facet.state.Stateful;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The hard disks, whose partitions are the drives from C on. */
final class HardDrives implements Stateful {
    private final DrivePolicy policy;
    private final RunFiles files;
    private final ChangeStore store;
    private final List<HardDrive> all = new ArrayList<>();
    private final List<HardDrive.Part> parts = new ArrayList<>();

    HardDrives(DrivePolicy policy, RunFiles files, ChangeStore store) {
        this.policy = policy;
        this.files = files;
        this.store = store;
    }

    List<HardDrive> all() {
        return all;
    }

    List<HardDrive.Part> parts() {
        return parts;
    }

    /** The first that they leave. */
    char nextLetter() {
        return (char) ('C' + parts.size());
    }

    void add(MediumFile file) {
        if (all.stream().anyMatch(drive -> UserFiles.areSame(drive.path(), file.path()))) {
            throw BadInputException.about(file.path(), "one image cannot be two hard disks");
        }
        try {
            Optional<ImageFile> open = opened(file.path()).filter(image -> !image.hasBeenWritten());
            HardDisk disk = open.isPresent() ? new HardDisk(open.get()) : open(file);
            add(HardDrive.of(file.path(), disk, store, policy.writesThrough()));
        } catch (IOException e) {
            throw BadInputException.unreadable(file.path(), e);
        }
    }

    /** The machines of one run share an image, so that it is unpacked once and none misses another's write. */
    private Optional<ImageFile> opened(Path path) {
        return Optional.ofNullable(files.hardDiskImages().get(HostFiles.real(path)));
    }

    private HardDisk open(MediumFile file) throws IOException {
        HardDisk disk = file.openHardDisk();
        files.hardDiskImages().put(HostFiles.real(file.path()), disk.image());
        return disk;
    }

    private void add(HardDrive drive) {
        if (all.size() == Acsi.DEVICES || parts.size() + drive.partitions().size() > PartitionTable.MOST_PARTITIONS) {
            throw BadInputException.about(
                    drive.path(), "no room is left for it: there are " + Acsi.DEVICES + " hard disks, and drives to P");
        }
        all.add(drive);
        for (Partition partition : drive.partitions()) {
            char letter = nextLetter();
            parts.add(new HardDrive.Part(letter, partition, drive.name()));
            if (policy.protects(letter)) {
                drive.disk().writeProtect();
            }
            if (partition.missingSectors() > 0) {
                store.tell(drive.name() + " ends before drive " + letter + " does; it may have been cut short");
            } else if (partition.layout().isEmpty()) {
                store.tell(drive.name() + ": drive " + letter + " has no FAT12 or FAT16 file system");
            }
        }
    }

    long changeCount() {
        long count = 0;
        for (HardDrive drive : all) {
            count += drive.disk().changeCount();
        }
        return count;
    }

    /** Restores only into a new instance. */
    @Override
    public void exchange(State state) {
        List<Saved> saved = new ArrayList<>(all.stream()
                .map(drive -> new Saved(
                        HostFiles.real(drive.path()).toUri().getRawPath(),
                        drive.disk().changes()))
                .toList());
        state.values("disks", saved, new Saved("", new byte[0]));
        if (state.restoring()) {
            saved.forEach(this::restore);
        }
    }

    /** An image that this run has open reads as it did then, even if it has been written since. */
    private void restore(Saved saved) {
        Path path = Path.of(URI.create("file://" + saved.source));
        try {
            Optional<ImageFile> open = opened(path);
            HardDisk disk = open.isPresent() ? new HardDisk(open.get()) : open(files.readMedium(path));
            disk.restore(saved.changes);
            add(HardDrive.restored(path, disk, store));
        } catch (IOException e) {
            throw BadInputException.about(path, "the snapshot needs this hard disk: " + HostFiles.cause(e));
        }
    }

    /** {@code source} is the path of its URI, which is the same in every locale. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Saved(String source, byte[] changes) implements StateValue<Saved> {
        @Override
        public Saved exchange(State state) {
            return new Saved(state.text("source", source), state.blob("changes", changes));
        }
    }
}
