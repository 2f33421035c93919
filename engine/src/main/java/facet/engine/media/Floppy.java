package facet.engine.media;

import facet.automation.error.BadInputException;
import facet.disk.DirectoryEntry;
import facet.disk.DosPath;
import facet.disk.FloppyDisk;
import facet.disk.Volume;
import facet.disk.VolumeException;
import facet.disk.filesystem.BootSector;
import facet.disk.filesystem.FatVolume;
import facet.disk.image.DiskFormat;
import facet.engine.files.FileKind;
import facet.engine.files.RunFiles;
import facet.engine.files.UserFiles;
import facet.host.HostNames;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One of the user's disks, in a drive or out of it: what the guest sees of it, and where that is saved. */
final class Floppy implements Medium {
    private static final Logger LOG = LoggerFactory.getLogger(Floppy.class);
    private static final String INSEPARABLE = "has changes that cannot be parted from the files laid over it";

    private final @Nullable Path path;
    private final DiskHome home;

    /** As its image has it, before any changes came back. */
    private FloppyDisk original;

    private String identity;
    private FloppyDisk sectors;
    private @Nullable Overlay overlay;

    /** As it went into the drive; null once a change has been told of. */
    private byte @Nullable [] bootSector;

    private boolean changedBeforeRewind;

    /** {@code path} is what the user called it, unless it exists only in memory. */
    Floppy(@Nullable Path path, FloppyDisk disk, Function<FloppyDisk, DiskHome> home) {
        this.path = path;
        original = disk.copy();
        identity = identityOf(disk);
        sectors = disk;
        this.home = home.apply(disk);
        disk.markSaved();
        bootSector = bootSectorOf(original);
    }

    /** One that a snapshot holds. */
    static Floppy fromSnapshot(char drive, String identity, FloppyDisk sectors, ChangeStore store) {
        Floppy floppy = new Floppy(null, sectors, same -> DiskHome.ofSnapshot(drive, store));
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

    /** Its path, or else the name in its identity. */
    Optional<Path> image() {
        String[] parts = identity.split(" ", 2);
        return path != null || parts.length < 2
                ? Optional.ofNullable(path)
                : Optional.of(HostNames.in(Path.of(""), parts[1]));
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
        return home.isWritable() && overlay == null && sectors.holdsSameAs(original);
    }

    /** A restored machine's changes are promised to a copy, and never replace those of a later time. */
    void takeChangesOf(Floppy restored) {
        if (!sectors.holdsSameAs(restored.sectors)) {
            home.divert("is left as it is, since its changes come from a loaded or rewound machine");
            home.changeFile().becomeCopy();
            sectors.writeAll(restored.sectors);
        }
    }

    boolean hasImage() {
        return path != null;
    }

    /** Whether the guest has written that file in an earlier run. */
    private boolean hasBroughtBack(DosPath file) {
        return sectors.changeCount() > 0
                && entryOf(file, sectors).filter(DirectoryEntry::isFile).isPresent()
                && (!entryOf(file, sectors).equals(entryOf(file, original)) || differsInContents(file));
    }

    /** Writing into a file leaves its time as it was. */
    private boolean differsInContents(DosPath file) {
        try {
            return !Arrays.equals(
                    FatVolume.on(sectors).read(file), FatVolume.on(original).read(file));
        } catch (VolumeException damaged) {
            return false;
        }
    }

    /** Drops the guest's earlier files that the host has written since, which are about to be laid over the disk. */
    void yieldTo(List<FolderDrive> folders, ChangeStore store) {
        FileTime saved = changeFile().savedAt().orElse(null);
        List<DosPath> outdated = saved == null
                ? List.of()
                : in('A').files().stream()
                        .filter(file -> folders.stream()
                                .anyMatch(drive -> drive.volume().hasChangedSince(file, saved)))
                        .filter(this::hasBroughtBack)
                        .toList();
        if (outdated.isEmpty()) {
            return;
        }
        store.tellOfConflict(
                outdated.stream().map(DosPath::toString).toList(), changeFile().export(export()));
        Volume volume = FatVolume.on(sectors);
        try {
            for (DosPath file : outdated) {
                volume.setAttributes(file, 0);
                volume.delete(file);
            }
        } catch (VolumeException e) {
            throw new BadInputException(name() + ": " + e.getMessage());
        }
        changeFile().revise(export(), name() + " is left as it is");
    }

    private static Optional<DirectoryEntry> entryOf(DosPath file, FloppyDisk disk) {
        try {
            return FatVolume.on(disk).find(file);
        } catch (VolumeException e) {
            return Optional.empty();
        }
    }

    void cover(Overlay laid) {
        boolean hadUsualStart = Arrays.equals(bootSector, bootSectorOf(sectors));
        overlay = laid;
        sectors = laid.disk();
        identity = "";
        bootSector = hadUsualStart ? bootSectorOf(sectors) : bootSector;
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

    /** That is how a virus spreads, and how a self-booting disk is lost. It is told once. */
    void warnOfBootSector(Consumer<String> notices) {
        if (bootSector != null && !Arrays.equals(bootSector, bootSectorOf(sectors))) {
            bootSector = null;
            boolean runs = new BootSector(bootSectorOf(sectors)).isExecutable();
            notices.accept("the ST has changed the boot sector of " + name()
                    + (runs ? ", which runs at boot and may be a virus" : ""));
        }
    }

    /** From a copy, since a read of the disk itself would light the drive's lamp. */
    private static byte[] bootSectorOf(FloppyDisk disk) {
        return disk.copy().readSector(0);
    }

    @Override
    public String name() {
        return home.name();
    }

    @Override
    public ChangeFile changeFile() {
        return home.changeFile();
    }

    @Override
    public boolean differsFromOriginal() {
        return changeFile().exists() || (sectors.isModified() && !home.writesThrough());
    }

    @Override
    public boolean hasWritableOriginal() {
        return home.isWritable();
    }

    @Override
    public void save(boolean isLast, Collection<String> failures) {
        if (sectors.isModified() || (home.writesThrough() && changeFile().hasComeBack())) {
            saveInto(home.writesThrough(), failures);
        }
    }

    @Override
    public void writeOriginal(Collection<String> failures) {
        saveInto(true, failures);
    }

    private void saveInto(boolean image, Collection<String> failures) {
        Optional<FloppyDisk> bare = withoutOverlay();
        if (bare.isEmpty()) {
            home.divert(INSEPARABLE);
        }
        if (home.save(bare.orElse(sectors), image, failures)) {
            original = bare.orElse(sectors).copy();
            identity = overlay == null ? identityOf(sectors) : "";
        }
        sectors.markSaved();
    }

    @Override
    public byte[] export() {
        return DiskFormat.MSA.encode(withoutOverlay().orElse(sectors));
    }

    /** Writes it in the format that the file's name ends in, or else as ST. */
    void saveAs(Path file, RunFiles files, Consumer<String> notices) {
        Optional<FloppyDisk> bare = withoutOverlay();
        DiskFormat format = DiskFormat.byName(file).orElse(DiskFormat.ST);
        try {
            files.write(file, FileKind.DISK, format.encode(bare.orElse(sectors)), notices);
            LOG.debug("saved {} as {}", name(), file);
        } catch (BadInputException e) {
            throw new BadInputException(
                    e.getMessage() + "; the disk is saved as " + changeFile().export(export()));
        }
        if (!format.keepsShapeOf(bare.orElse(sectors))) {
            notices.accept(file + " will not show the disk's shape, " + sectors.geometry() + "; MSA would");
        }
        if (bare.isEmpty()) {
            notices.accept(name() + " " + INSEPARABLE + "; " + file + " has them too");
        }
    }

    private Optional<FloppyDisk> withoutOverlay() {
        return overlay == null ? Optional.of(sectors) : overlay.guestsDisk(sectors);
    }

    private String identityOf(FloppyDisk disk) {
        return Long.toHexString(disk.crc32()) + (path == null ? "" : " " + HostNames.of(path));
    }
}
