package facet.engine.media;

import facet.disk.FloppyDisk;
import facet.disk.format.MediumFile;
import facet.disk.image.DiskFormat;
import facet.disk.image.DiskImages;
import facet.engine.media.ChangeStore.Place;
import facet.host.Fingerprint;
import facet.host.HostFiles;
import facet.host.HostNames;
import facet.host.SharedFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Where a disk's changes go: with {@code --write} into its image while that takes them, or else to a change file. */
final class DiskHome {
    private static final Logger LOG = LoggerFactory.getLogger(DiskHome.class);

    private final String name;
    private final ChangeStore store;
    private final boolean writesThrough;
    private final @Nullable Image image;
    private ChangeFile changes;
    private Fingerprint expected;

    /** Why the image cannot take the changes; empty while it can. */
    private String obstacle;

    private record Image(Path file, DiskFormat format) {}

    private DiskHome(
            String name, ChangeStore store, ChangeFile changes, @Nullable MediumFile file, boolean writesThrough) {
        this.name = name;
        this.store = store;
        this.changes = changes;
        this.writesThrough = writesThrough;
        obstacle = file == null ? "has no image of its own" : obstacleOf(file);
        image = file != null && obstacle.isEmpty() ? new Image(file.path(), DiskFormat.of(file.contents())) : null;
        expected = Fingerprint.of(file == null ? new byte[0] : file.contents());
    }

    /** Gives {@code disk} any changes that come back. */
    static DiskHome of(MediumFile file, FloppyDisk disk, ChangeStore store, boolean writesThrough) {
        Place place = Place.ofFile(file.path(), file.contents());
        String name = file.path().toString();
        String copyName = copyNameOf(file.path());
        ChangeFile changes = store.open(name, copyName, place, place.contents() + "-" + copyName, readerFor(disk));
        return new DiskHome(name, store, changes, file, writesThrough);
    }

    /** The same, for a disk that Facet has made for drive A. */
    static DiskHome of(String name, Place place, FloppyDisk disk, ChangeStore store) {
        String copyName = "drive-a.msa";
        return new DiskHome(name, store, store.open(name, copyName, place, copyName, readerFor(disk)), null, false);
    }

    static DiskHome ofSnapshot(char drive, ChangeStore store) {
        ChangeFile copy = store.forCopy("drive-" + Character.toLowerCase(drive) + ".msa");
        return new DiskHome("the snapshot's disk " + drive, store, copy, null, false);
    }

    /** Sector by sector, so that an original disk keeps its protection. */
    private static ChangeStore.Reader readerFor(FloppyDisk disk) {
        return (changes, file) -> disk.writeAll(DiskImages.read(changes));
    }

    /** MSA holds a disk of any shape. */
    private static String copyNameOf(Path image) {
        return HostNames.stemOf(HostNames.of(image)) + DiskFormat.MSA.extension();
    }

    private static String obstacleOf(MediumFile image) {
        if (DiskImages.isStx(image.contents())) {
            return "is an STX image, which is left as it is";
        }
        if (image.isArchived()) {
            return "is in an archive, which is left as it is";
        }
        return Files.isRegularFile(image.path()) ? "" : "is not a file";
    }

    String name() {
        return name;
    }

    ChangeFile changeFile() {
        return changes;
    }

    boolean isWritable() {
        return obstacle.isEmpty();
    }

    /** Whether changes go into the image itself. */
    boolean writesThrough() {
        return writesThrough && isWritable();
    }

    boolean wasChangedByOthers() {
        try {
            return image != null && !expected.matches(image.file);
        } catch (IOException e) {
            // The disk in memory is then all that is left of it.
            return false;
        }
    }

    /** The image is not to be written from now on. */
    void divert(String reason) {
        obstacle = isWritable() ? reason : obstacle;
    }

    /** Whether the image has taken the disk. Otherwise the change file has. */
    boolean save(FloppyDisk disk, boolean intoImage, Collection<String> failures) {
        String why = name + " is left as it is";
        if (intoImage && image != null && !image.format.keepsShapeOf(disk)) {
            divert("now has a shape that an ST image cannot hold");
        }
        if (intoImage && image != null && isWritable()) {
            try {
                write(image, image.format.encode(disk));
                return true;
            } catch (IOException e) {
                failures.add(name + ": cannot be written: " + HostFiles.cause(e));
            }
        } else if (!isWritable()) {
            why = name + " " + obstacle;
        }
        changes.save(DiskFormat.MSA.encode(disk), why);
        return false;
    }

    private void write(Image to, byte[] contents) throws IOException {
        SharedFiles.replace(to.file, expected, contents, store.backups());
        LOG.debug("saved {}", to.file);
        expected = Fingerprint.of(contents);
        ChangeFile outdated = changes;
        changes = store.forPlace(copyNameOf(to.file), Place.ofFile(to.file, contents));
        outdated.discard();
    }
}
