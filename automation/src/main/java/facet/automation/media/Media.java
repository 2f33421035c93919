package facet.automation.media;

import facet.automation.error.Attempts;
import facet.automation.media.ChangeStore.Place;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.tos.TosImage;
import facet.disk.FloppyDisk;
import facet.disk.Volume;
import facet.disk.fat.BootSector;
import facet.disk.folder.HostDates;
import facet.disk.image.MediumFile;
import facet.hardware.Board;
import facet.state.State;
import facet.state.Stateful;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The user's media while a machine runs: what is in which drive, what is loaded, and what is saved. */
public final class Media implements Stateful {
    private static final Logger LOG = LoggerFactory.getLogger(Media.class);

    private final MachineOptions options;
    private final RunFiles files;
    private final ChangeStore store;
    private final Floppies floppies;
    private final Folders folders;
    private final Loadout loadout;
    private final GuestChanges changes;
    private final @Nullable TosImage tos;
    private Object revision = new Object();
    private long changesAtRevision;

    /** Reads and checks everything; {@code defaultDisk} stands in when the options name no media. */
    public Media(
            MachineOptions options,
            MediaUse use,
            @Nullable Supplier<FloppyDisk> defaultDisk,
            RunFiles files,
            Consumer<String> notices) {
        this.options = options;
        this.files = files;
        store = new ChangeStore(use, files, notices);
        floppies = new Floppies(options.protectedDrives().orElse(""), store);
        folders = new Folders(options, files, store, hostDates(options, use));
        changes = new GuestChanges(floppies, folders, use, options.has(MachineOption.WRITE), notices);
        options.tos().map(MediumFile::fileOn).ifPresent(files::reads);
        tos = options.tos().map(RomFiles::read).orElse(null);
        if (tos != null) {
            notices.accept(options.tos().orElseThrow() + " is " + tos.describe());
        }
        if (options.media().isEmpty() && defaultDisk != null) {
            Place place = Place.of("bundled", null);
            floppies.insert(
                    0,
                    new Floppy(null, defaultDisk.get(), disk -> DiskHome.of("the bundled disk", place, disk, store)));
        }
        loadout = new Loadout(options, tos, floppies, folders, files, store);
        folders.warnOfMissingDrives();
        folders.all().forEach(drive -> LOG.debug("drive {}: {} ({})", drive.letter(), drive.name(), drive.kind()));
    }

    /** For a machine that is restored. Its drives belong to no file, so older contents never replace the user's. */
    public Media(MachineOptions options, MediaUse use, RunFiles files, Consumer<String> notices) {
        this.options = options;
        this.files = files;
        store = new ChangeStore(use, files, notices);
        floppies = new Floppies(options.protectedDrives().orElse(""), store);
        folders = new Folders(options, files, store, null);
        changes = new GuestChanges(floppies, folders, use, options.has(MachineOption.WRITE), notices);
        tos = null;
        MachineOptions ofDisks =
                options.has(MachineOption.WRITE) ? MachineOptions.NONE.with(MachineOption.WRITE) : MachineOptions.NONE;
        loadout = new Loadout(ofDisks, null, floppies, folders, files, store);
    }

    /** Only a guest that has the host's clock is shown the host's dates, and not if its run is to be replayed. */
    private static @Nullable HostDates hostDates(MachineOptions options, MediaUse use) {
        if (use == MediaUse.TEST || options.has(MachineOption.CLOCK) || options.has(MachineOption.RECORD)) {
            return null;
        }
        return new HostDates(ZoneId.systemDefault(), LocalDateTime.now(ZoneId.systemDefault()));
    }

    /** Takes charge of the floppies that a snapshot has left in the drives. */
    public void adopt(Board board) {
        floppies.adopt(board);
        folders.warnOfMissingDrives();
        if (options.has(MachineOption.SAVE_DISK)) {
            floppies.toSave();
        }
    }

    public GuestChanges changes() {
        return changes;
    }

    /** From now on the guest sees what it will see in a replay of that script. */
    public void startRecording(Path script) {
        folders.all().forEach(drive -> drive.volume().showHostDates(null));
        files.hide(RunFiles.changesBeside(script));
        store.recordBeside(script);
    }

    /** The ROM that the options name. */
    public @Nullable TosImage tos() {
        return tos;
    }

    /** The GEMDOS paths of the accessories to load. */
    public List<String> accessories() {
        return loadout.accessories();
    }

    /** The GEMDOS path of the program to start after boot. */
    public @Nullable String program() {
        return loadout.program();
    }

    /** Those of the accessories that the user has named, and that do not merely lie on a disk. */
    public List<String> chosenAccessories() {
        return loadout.chosenAccessories();
    }

    /** The command line of the program. */
    public String arguments() {
        return loadout.arguments();
    }

    /** Whether the boot drive is only the folder of a loose program, whose neighbours the user has not asked for. */
    public boolean bootsFromLooseFiles() {
        return floppies.in(0) == null
                && folders.all().stream()
                        .limit(1)
                        .anyMatch(drive -> !folders.given().contains(drive));
    }

    /** Whether the disk in drive A has an executable boot sector. */
    public boolean isSelfBooting() {
        Floppy boot = floppies.in(0);
        return boot != null && new BootSector(boot.sectors().readSector(0)).isExecutable();
    }

    /** Puts the floppies into the board's drives. */
    public void insert(Board board) {
        floppies.connect(board);
    }

    /** Hands over the drives that are no floppies. */
    public void mount(BiConsumer<Character, Volume> mount) {
        folders.all().forEach(drive -> mount.accept(drive.letter(), drive.volume()));
    }

    /** Changes the disk in drive A or B. One that has been in a drive before comes back as the guest left it. */
    public void insert(char drive, Path image) {
        floppies.insert(Floppies.unitOf(drive), floppies.from(image).orElseGet(() -> loadout.readDisk(image)));
        changes.diskInserted();
        revision = new Object();
    }

    /** Empties drive A or B. */
    public void eject(char drive) {
        floppies.eject(Floppies.unitOf(drive));
        revision = new Object();
    }

    /** The images of the disks that are in the drives, A's first. */
    public List<Path> images() {
        return Stream.of(0, 1)
                .map(floppies::in)
                .filter(Objects::nonNull)
                .map(Floppy::path)
                .filter(Objects::nonNull)
                .toList();
    }

    /** A token that stays the same until a disk or folder is written to, put in or taken out. */
    public Object revision() {
        long count = changes.count();
        if (count != changesAtRevision) {
            changesAtRevision = count;
            revision = new Object();
        }
        return revision;
    }

    /** Goes on in a board that has been restored to a moment of the present {@link #revision}. */
    public void moveTo(Board rewound) {
        floppies.moveTo(rewound);
        changesAtRevision = changes.count();
    }

    public void frameEnded() {
        folders.frameEnded();
        changes.frameEnded();
    }

    /** Saves the changes and {@code --save-disk} for the last time. One failure does not keep the others back. */
    public void save() {
        Attempts.runAll(List.of(
                () -> options.output(MachineOption.SAVE_DISK)
                        .ifPresent(file -> floppies.toSave().saveAs(file, files, store::tell)),
                changes::finish));
    }

    /** The guest's changes to folders and to disks that are in no drive. The board holds the others. */
    @Override
    public void exchange(State state) {
        floppies.exchange(state);
        folders.exchange(state);
    }
}
