package facet.automation.media;

import facet.automation.error.Attempts;
import facet.automation.error.BadInputException;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.tos.TosImage;
import facet.disk.FloppyDisk;
import facet.disk.Volume;
import facet.disk.fat.BootSector;
import facet.disk.image.MediumFile;
import facet.hardware.Board;
import facet.state.State;
import facet.state.Stateful;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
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

    /** A guest whose clock is this near the host's is meant to be in the present. */
    private static final Duration PRESENT = Duration.ofMinutes(2);

    private final MachineOptions options;
    private final Copies copies;
    private final Floppies floppies;
    private final Folders folders;
    private final Loadout loadout;
    private final WriteBack writeBack = new WriteBack();
    private final @Nullable TosImage tos;
    private String lastFailure = "";
    private Object revision = new Object();
    private long changesAtRevision;

    /** Reads and checks everything; {@code defaultDisk} stands in when the options name no media. */
    public Media(
            MachineOptions options,
            @Nullable Supplier<FloppyDisk> defaultDisk,
            RunFiles files,
            Consumer<String> notices) {
        this(options, defaultDisk, files, Copies.usual(notices));
    }

    Media(MachineOptions options, @Nullable Supplier<FloppyDisk> defaultDisk, RunFiles files, Copies copies) {
        this.options = options;
        floppies = new Floppies(options.protectedDrives().orElse(""));
        this.copies = copies;
        folders = new Folders(files, options.clock().filter(Media::isPresent).isPresent(), copies.notices());
        options.tos().map(MediumFile::fileOn).ifPresent(files::reads);
        tos = options.tos().map(RomFiles::read).orElse(null);
        if (tos != null) {
            copies.notices().accept(options.tos().orElseThrow() + " is " + tos.describe());
        }
        if (options.media().isEmpty() && defaultDisk != null) {
            floppies.insert(0, Floppy.inMemory('A', defaultDisk.get()));
        }
        loadout = new Loadout(options, tos, floppies, folders, files, copies.notices());
        folders.all().forEach(drive -> LOG.debug("drive {}: {} ({})", drive.letter(), drive.name(), drive.kind()));
    }

    /** For a machine that is restored. Its drives belong to no file, so older contents never replace the user's. */
    public Media(MachineOptions options, RunFiles files, Consumer<String> notices) {
        this.options = options;
        floppies = new Floppies(options.protectedDrives().orElse(""));
        copies = Copies.usual(notices);
        folders = new Folders(files, false, notices);
        tos = null;
        loadout = new Loadout(MachineOptions.NONE, null, floppies, folders, files, notices);
    }

    /** Takes charge of the floppies that a snapshot has left in the drives. */
    public void adopt(Board board) {
        floppies.adopt(board);
        if (options.has(MachineOption.SAVE_DISK)) {
            floppies.toSave();
        }
    }

    private static boolean isPresent(LocalDateTime clock) {
        Duration apart = Duration.between(clock, LocalDateTime.now(ZoneId.systemDefault()));
        return apart.abs().compareTo(PRESENT) < 0;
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
        writeBack.noteChange();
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
        long changes = changeCount();
        if (changes != changesAtRevision) {
            changesAtRevision = changes;
            revision = new Object();
        }
        return revision;
    }

    /** Goes on in a board that has been restored to a moment of the present {@link #revision}. */
    public void moveTo(Board rewound) {
        floppies.moveTo(rewound);
        changesAtRevision = changeCount();
    }

    /** Does now what {@code --write} would soon do. */
    public void flush() {
        Attempts.runAll(writeBacks());
    }

    /** With {@code --write}, writes changes back soon after they are made. A failure is only a notice here. */
    public void frameEnded() {
        if (options.has(MachineOption.WRITE) && writeBack.isDue(changeCount())) {
            writeBackOrWarn();
        }
    }

    /** Does what {@code --write} and {@code --save-disk} ask. One disk's failure does not keep the others back. */
    public void save() {
        List<Runnable> saves = new ArrayList<>();
        options.output(MachineOption.SAVE_DISK)
                .ifPresent(file -> saves.add(() -> floppies.toSave().saveAs(file, copies)));
        saves.addAll(writeBacks());
        Attempts.runAll(saves);
    }

    private long changeCount() {
        return floppies.changeCount() + folders.changeCount();
    }

    private void writeBackOrWarn() {
        try {
            flush();
            lastFailure = "";
        } catch (BadInputException e) {
            String failure = String.valueOf(e.getMessage());
            if (!failure.equals(lastFailure)) {
                copies.notices().accept(failure);
            }
            lastFailure = failure;
        }
    }

    private List<Runnable> writeBacks() {
        List<Runnable> saves = new ArrayList<>();
        if (options.has(MachineOption.WRITE)) {
            floppies.all().forEach(floppy -> saves.add(() -> floppy.writeBack(copies)));
            folders.all().forEach(drive -> saves.add(() -> drive.writeBack(copies)));
        }
        return saves;
    }

    /** The guest's changes to folders and to disks that are in no drive. The board holds the others. */
    @Override
    public void exchange(State state) {
        floppies.exchange(state);
        folders.exchange(state);
    }
}
