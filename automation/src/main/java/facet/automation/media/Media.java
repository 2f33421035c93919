package facet.automation.media;

import static facet.automation.media.DiskPrograms.ACCESSORY_EXTENSION;

import facet.automation.error.BadInputException;
import facet.automation.options.Accessory;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.tos.TosImage;
import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.Volume;
import facet.disk.fat.BootSector;
import facet.disk.fat.Fat12Volume;
import facet.disk.image.DiskFormat;
import facet.gem.gemdos.ProgramImage;
import facet.hardware.Board;
import facet.state.State;
import facet.state.Stateful;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The user's media, recognised by content: what goes into which drive, what is loaded, and what is saved. */
public final class Media implements Stateful {
    static final int LARGEST_MEGABYTES = 16;

    private static final String INSEPARABLE = "has changes that cannot be parted from the files laid over it";
    private static final int FLOPPY_DRIVES = 2;
    private static final String PROGRAM_EXTENSION = ".PRG";
    private static final List<String> PROGRAM_EXTENSIONS =
            List.of(ACCESSORY_EXTENSION, PROGRAM_EXTENSION, ".APP", ".TOS", ".TTP");

    private final MachineOptions options;
    private final RunFiles files;
    private final Consumer<String> notices;
    private final List<Disk> floppies = new ArrayList<>();
    private final LooseFiles loose;
    private final List<String> accessories = new ArrayList<>();
    private final @Nullable TosImage tos;
    private boolean hasDriveC;
    private @Nullable String program;

    /** Drive A as the user gave it, and what lies over it, if anything does. */
    private @Nullable Covered covered;

    private record Covered(Disk own, Overlay overlay) {}

    /** Reads and checks everything; {@code defaultDisk} stands in when the options name no media. */
    public Media(
            MachineOptions options,
            @Nullable Supplier<FloppyDisk> defaultDisk,
            RunFiles files,
            Consumer<String> notices) {
        this.options = options;
        this.files = files;
        this.notices = notices;
        loose = new LooseFiles(files, notices);
        options.tos().ifPresent(files::reads);
        tos = options.tos().map(RomFiles::read).orElse(null);
        if (tos != null) {
            notices.accept(options.tos().orElseThrow() + " is " + tos.describe());
        }
        options.media().forEach(this::add);
        if (options.media().isEmpty() && defaultDisk != null) {
            FloppyDisk disk = defaultDisk.get();
            disk.markSaved();
            floppies.add(Disk.inMemory('A', disk));
        }
        options.run().ifPresent(name -> start(DiskPrograms.named(disks(), MachineOption.RUN, name, PROGRAM_EXTENSION)));
        options.accessories().forEach(accessory -> accessories.add(pathOf(accessory)));
        // A ROM has no drive C, and --save-disk is to show what a loose program writes beside itself.
        hasDriveC = loose.disk() != null && tos == null && !options.has(MachineOption.SAVE_DISK);
        boolean looseOnDriveA = loose.disk() != null && !hasDriveC;
        if (looseOnDriveA && floppies.isEmpty()) {
            floppies.add(Disk.inMemory('A', Fat12Volume.format(Geometry.DOUBLE_SIDED)));
        }
        if (options.has(MachineOption.SAVE_DISK) && floppies.isEmpty()) {
            throw new BadInputException(MachineOption.SAVE_DISK.flag() + ": there is no disk in drive A");
        }
        if (!options.has(MachineOption.NO_ACC) && !floppies.isEmpty()) {
            accessories.addAll(0, DiskPrograms.bootAccessories(floppies.get(0), notices));
        }
        if (looseOnDriveA || (tos != null && !floppies.isEmpty())) {
            coverDriveA();
        }
    }

    /** For a machine that is restored. Its disks belong to no image, so older contents never replace the user's. */
    public Media(MachineOptions options, RunFiles files, Consumer<String> notices) {
        this.options = options;
        this.files = files;
        this.notices = notices;
        loose = new LooseFiles(files, notices);
        tos = null;
    }

    /** Takes charge of the floppies that a snapshot has left in the drives. */
    public void adopt(Board board) {
        for (int unit = 0; unit < FLOPPY_DRIVES; unit++) {
            FloppyDisk disk = board.drive(unit).disk();
            if (disk != null) {
                disk.markSaved();
                floppies.add(Disk.inMemory((char) ('A' + unit), disk));
            }
        }
        if (options.has(MachineOption.SAVE_DISK) && board.drive(0).disk() == null) {
            throw new BadInputException(MachineOption.SAVE_DISK.flag() + ": there is no disk in drive A");
        }
    }

    /** Drive C. The floppies are saved with their drives. */
    @Override
    public void exchange(State state) {
        hasDriveC = state.bool(hasDriveC);
        if (hasDriveC) {
            loose.exchange(state);
        }
    }

    /** The ROM that the options name. */
    public @Nullable TosImage tos() {
        return tos;
    }

    /** The GEMDOS paths of the accessories to load. */
    public List<String> accessories() {
        return accessories.stream().distinct().toList();
    }

    /** The GEMDOS path of the program to start after boot. */
    public @Nullable String program() {
        return program;
    }

    /** Whether the disk in drive A has an executable boot sector. */
    public boolean isSelfBooting() {
        return !floppies.isEmpty() && new BootSector(floppies.get(0).sectors().readSector(0)).isExecutable();
    }

    /** Puts the floppies into the board's drives. */
    public void insert(Board board) {
        for (int unit = 0; unit < floppies.size(); unit++) {
            board.drive(unit).insert(floppies.get(unit).sectors());
        }
    }

    /** Hands over any drive that is no floppy. */
    public void mount(BiConsumer<Character, Volume> mount) {
        Disk drive = loose.disk();
        if (drive != null && hasDriveC) {
            mount.accept(drive.drive(), drive.volume());
        }
    }

    /** Does what {@code --write} and {@code --save-disk} ask. One disk's failure does not keep the others back. */
    public void save() {
        DiskSaver saver = new DiskSaver(DiskSaver.usualRefuges(), notices);
        List<Runnable> saves = new ArrayList<>();
        options.output(MachineOption.SAVE_DISK).ifPresent(file -> saves.add(() -> saveDriveA(saver, file)));
        if (options.has(MachineOption.WRITE)) {
            disks().stream()
                    .filter(disk -> disk.sectors().isModified())
                    .forEach(disk -> saves.add(() -> writeBack(saver, disk)));
        }
        List<String> failures = new ArrayList<>();
        for (Runnable save : saves) {
            try {
                save.run();
            } catch (BadInputException e) {
                failures.add(e.getMessage());
            }
        }
        if (!failures.isEmpty()) {
            throw new BadInputException(String.join("; ", failures));
        }
    }

    private void coverDriveA() {
        BootDisk boot = new BootDisk(tos, floppies.get(0), disks(), accessories(), program);
        Overlay overlay = boot.overlay();
        covered = overlay == null ? null : new Covered(floppies.get(0), overlay);
        floppies.set(0, boot.disk());
        accessories.clear();
        accessories.addAll(boot.accessories());
        program = boot.program();
    }

    private void writeBack(DiskSaver saver, Disk disk) {
        withoutOverlay(disk).ifPresentOrElse(saver::writeBack, () -> saver.writeCopy(disk, INSEPARABLE));
    }

    private void saveDriveA(DiskSaver saver, Path file) {
        Disk disk = floppies.get(0);
        Optional<Disk> bare = withoutOverlay(disk);
        saver.saveAs(bare.orElse(disk), file);
        if (bare.isEmpty()) {
            notices.accept(disk.name() + " " + INSEPARABLE + "; " + file + " has them too");
        }
    }

    private Optional<Disk> withoutOverlay(Disk disk) {
        if (covered == null || disk.drive() != covered.own().drive()) {
            return Optional.of(disk);
        }
        return disk.sectors().isModified()
                ? covered.overlay().guestsDisk().map(disk::holding)
                : Optional.of(covered.own());
    }

    private void add(Path file) {
        if (Files.isDirectory(file)) {
            throw BadInputException.about(file, "a folder cannot be a drive yet; give a disk image or a program");
        }
        byte[] contents = read(file, "a disk image or a program");
        String extension = PROGRAM_EXTENSIONS.stream()
                .filter(known -> UserFiles.hasExtension(file, known))
                .findFirst()
                .orElse(null);
        // A program's first word is a branch, with which a boot sector may begin too.
        boolean meantAsProgram = extension != null || ProgramImage.isProgram(contents);
        if (!meantAsProgram || isDiskImage(contents)) {
            addFloppy(file, contents);
        } else if (ACCESSORY_EXTENSION.equals(extension)) {
            String path = loose.add(file, contents, ACCESSORY_EXTENSION);
            if (!options.has(MachineOption.NO_ACC)) {
                accessories.add(path);
            }
        } else {
            start(loose.add(file, contents, extension != null ? extension : PROGRAM_EXTENSION));
        }
    }

    private static boolean isDiskImage(byte[] contents) {
        BootSector boot = new BootSector(contents);
        return DiskFormat.of(contents) == DiskFormat.MSA
                || boot.describesTracks()
                || (boot.isExecutable() && contents.length % Geometry.SECTOR_BYTES == 0);
    }

    private void addFloppy(Path file, byte[] image) {
        Disk disk = Disk.ofImage((char) ('A' + floppies.size()), file, image);
        if (floppies.size() == FLOPPY_DRIVES) {
            throw BadInputException.about(file, "a third disk, but there are only drives A and B");
        }
        for (Disk other : floppies) {
            if (other.file() != null && UserFiles.areSame(file, other.file())) {
                throw BadInputException.about(file, "one disk cannot be in both drives");
            }
        }
        floppies.add(disk);
    }

    private void start(String path) {
        if (program != null && !program.equals(path)) {
            throw new BadInputException("only one program can be started, not both " + program + " and " + path);
        }
        program = path;
    }

    private String pathOf(Accessory accessory) {
        if (accessory instanceof Accessory.OnHost host) {
            return loose.add(host.file(), read(host.file(), "an accessory"), ACCESSORY_EXTENSION);
        }
        String name = ((Accessory.OnDisk) accessory).name();
        return DiskPrograms.named(disks(), MachineOption.ACC, name, ACCESSORY_EXTENSION);
    }

    private byte[] read(Path file, String what) {
        files.reads(file);
        return UserFiles.read(file, LARGEST_MEGABYTES, what);
    }

    private List<Disk> disks() {
        return Stream.concat(floppies.stream(), Stream.ofNullable(loose.disk())).toList();
    }
}
