package facet.automation.media;

import facet.automation.error.BadInputException;
import facet.disk.FloppyDisk;
import facet.disk.image.DiskFormat;
import facet.host.HostFiles;
import facet.host.HostNames;
import facet.host.SharedFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One of the user's disks, in a drive or out of it: what the guest sees of it, and where that is saved. */
final class Floppy {
    private static final Logger LOG = LoggerFactory.getLogger(Floppy.class);

    private static final String INSEPARABLE = "has changes that cannot be parted from the files laid over it";

    private final @Nullable Path path;
    private final DiskHome home;
    private String identity;
    private FloppyDisk sectors;
    private boolean changedBeforeRewind;

    private @Nullable Overlay overlay;

    /** {@code path} is what the user called it, unless it exists only in memory. */
    Floppy(@Nullable Path path, FloppyDisk sectors, DiskHome home) {
        this.path = path;
        this.home = home;
        this.sectors = sectors;
        identity = identityOf(sectors);
    }

    static Floppy inMemory(char drive, FloppyDisk sectors) {
        sectors.markSaved();
        return new Floppy(null, sectors, DiskHome.none(drive));
    }

    /** One that a snapshot holds. */
    static Floppy fromSnapshot(char drive, String identity, FloppyDisk sectors) {
        Floppy floppy = inMemory(drive, sectors);
        floppy.identity = identity;
        return floppy;
    }

    Disk in(char drive) {
        return new Disk(drive, sectors, home.name());
    }

    FloppyDisk sectors() {
        return sectors;
    }

    /** Its image's name and checksum, by which a snapshot knows it on any host. */
    String identity() {
        return identity;
    }

    boolean comesFrom(Path other) {
        return path != null && UserFiles.areSame(path, other);
    }

    /** Whether another program has since changed its image, and it has nothing to lose by being read again. */
    boolean isOutdated() {
        return !sectors.isModified() && home.wasChangedByOthers();
    }

    /** Whether reading its image again would give the same disk. */
    boolean isSafeInImage() {
        return home.isImage() && overlay == null && !sectors.isModified() && !changedBeforeRewind;
    }

    /** A restored machine's changes are promised to a copy, and never reach the image. */
    void takeChangesOf(Floppy restored) {
        if (!sectors.holdsSameAs(restored.sectors)) {
            home.divert("is left as it is, since its changes come from a loaded or rewound machine");
            sectors.writeAll(restored.sectors);
        }
    }

    boolean hasImage() {
        return path != null;
    }

    void cover(Overlay laid) {
        overlay = laid;
        sectors = laid.disk();
        identity = "";
    }

    boolean differsFromImage() {
        return !hasImage() || changedBeforeRewind || sectors.changeCount() > 0;
    }

    /** Goes on with a rewound machine's disk, which holds the same. */
    void continueAs(FloppyDisk twin) {
        changedBeforeRewind |= sectors.changeCount() > 0;
        sectors = twin;
    }

    @Nullable
    Path path() {
        return path;
    }

    void writeBack(Copies copies) {
        if (!sectors.isModified()) {
            return;
        }
        Optional<FloppyDisk> bare = withoutOverlay();
        if (bare.isEmpty()) {
            home.divert(INSEPARABLE);
        }
        if (home.save(bare.orElse(sectors), copies)) {
            identity = overlay == null ? identityOf(sectors) : "";
        }
        sectors.markSaved();
    }

    /** Writes it in the format that the file's name ends in, or else as ST. */
    void saveAs(Path file, Copies copies) {
        Optional<FloppyDisk> bare = withoutOverlay();
        DiskFormat format = DiskFormat.byName(file).orElse(DiskFormat.ST);
        byte[] contents = format.encode(bare.orElse(sectors));
        try {
            UserFiles.makeFolderFor(file);
            HostFiles.replace(file, contents);
            LOG.debug("saved {} as {}", home.name(), file);
        } catch (IOException e) {
            String name = HostNames.safe(UserFiles.stemOf(file) + "-copy" + format.extension());
            Path copy = copies.write(
                    home.name(), UserFiles.folderOf(file), folder -> SharedFiles.create(folder, name, contents));
            throw BadInputException.about(
                    file, "cannot be written: " + HostFiles.cause(e) + "; the disk is saved as " + copy);
        }
        if (!format.keepsShapeOf(bare.orElse(sectors))) {
            copies.notices().accept(file + " will not show the disk's shape, " + sectors.geometry() + "; MSA would");
        }
        if (bare.isEmpty()) {
            copies.notices().accept(home.name() + " " + INSEPARABLE + "; " + file + " has them too");
        }
    }

    private Optional<FloppyDisk> withoutOverlay() {
        return overlay == null ? Optional.of(sectors) : overlay.guestsDisk(sectors);
    }

    private String identityOf(FloppyDisk disk) {
        return Long.toHexString(disk.crc32()) + (path == null ? "" : " " + HostNames.of(path));
    }
}
