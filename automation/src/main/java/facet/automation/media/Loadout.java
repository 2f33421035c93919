package facet.automation.media;

import static facet.automation.media.DiskPrograms.ACCESSORY_EXTENSION;

import facet.automation.error.BadInputException;
import facet.automation.media.ChangeStore.Place;
import facet.automation.options.Accessory;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.tos.TosImage;
import facet.disk.Geometry;
import facet.disk.VolumeException;
import facet.disk.archive.Member;
import facet.disk.fat.Fat12Volume;
import facet.disk.folder.FolderVolume;
import facet.disk.folder.UnpackedFiles;
import facet.disk.image.ArchiveContents;
import facet.disk.image.DiskImageException;
import facet.disk.image.DiskImages;
import facet.disk.image.MediumFile;
import facet.gem.gemdos.BadProgramException;
import facet.gem.gemdos.ProgramImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Recognises the media by content, fills the drives with them, and decides what is loaded at boot. */
final class Loadout {
    private static final String PROGRAM_EXTENSION = ".PRG";
    private static final List<String> PROGRAM_EXTENSIONS =
            List.of(ACCESSORY_EXTENSION, PROGRAM_EXTENSION, ".APP", ".TOS", ".TTP");

    private final MachineOptions options;
    private final Floppies floppies;
    private final Folders folders;
    private final RunFiles files;
    private final ChangeStore store;
    private final Consumer<String> notices;
    private final List<String> accessories = new ArrayList<>();
    private final List<String> chosenAccessories;
    private final String arguments;
    private @Nullable String program;
    private boolean hasLooseFiles;

    Loadout(
            MachineOptions options,
            @Nullable TosImage tos,
            Floppies floppies,
            Folders folders,
            RunFiles files,
            ChangeStore store) {
        this.store = store;
        this.options = options;
        this.floppies = floppies;
        this.folders = folders;
        this.files = files;
        notices = store::tell;
        options.media().stream().filter(Files::isDirectory).forEach(folders::addFolder);
        options.media().stream().filter(file -> !Files.isDirectory(file)).forEach(this::add);
        Optional<DiskPrograms.Command> command =
                options.run().map(text -> DiskPrograms.command(drives(), text, PROGRAM_EXTENSION));
        command.map(DiskPrograms.Command::path).ifPresent(this::start);
        arguments = command.map(DiskPrograms.Command::arguments).orElse("");
        options.accessories().forEach(accessory -> accessories.add(pathOf(accessory)));
        chosenAccessories = new ArrayList<>(accessories);
        if (!options.has(MachineOption.NO_ACC)) {
            List<? extends Drive> bootable = floppies.in(0) != null ? floppies.disks() : folders.given();
            bootable.stream()
                    .findFirst()
                    .ifPresent(boot -> accessories.addAll(0, DiskPrograms.bootAccessories(boot, notices)));
        }
        // A ROM has no drive C, and --save-disk is to show what a loose program writes beside itself.
        if (tos != null ? !drives().isEmpty() : hasLooseFiles && options.has(MachineOption.SAVE_DISK)) {
            coverDriveA(tos);
        }
        if (tos != null) {
            folders.unmount();
        }
        if (options.has(MachineOption.SAVE_DISK)) {
            floppies.toSave();
        }
    }

    List<String> accessories() {
        return accessories.stream().distinct().toList();
    }

    @Nullable
    String program() {
        return program;
    }

    List<String> chosenAccessories() {
        return List.copyOf(chosenAccessories);
    }

    String arguments() {
        return arguments;
    }

    Floppy readDisk(Path file) {
        try {
            return floppyOf(read(file).onlyDisk());
        } catch (IOException e) {
            throw BadInputException.unreadable(file, e);
        }
    }

    private void coverDriveA(@Nullable TosImage tos) {
        Floppy floppy = floppies.in(0);
        if (floppy == null) {
            Place place = Place.of("blank", folders.all().get(0).source());
            floppy = new Floppy(
                    null,
                    Fat12Volume.format(Geometry.DOUBLE_SIDED),
                    disk -> DiskHome.of("drive A", place, disk, store));
            floppies.insert(0, floppy);
        }
        BootDisk boot = new BootDisk(
                tos,
                floppy.in('A'),
                floppy::hasBroughtBack,
                drives(),
                tos != null ? folders.given() : List.of(),
                accessories(),
                program);
        Overlay overlay = boot.overlay();
        if (overlay != null) {
            floppy.cover(overlay);
        }
        chosenAccessories.replaceAll(DiskPrograms::inRootOfDriveA);
        accessories.clear();
        accessories.addAll(boot.accessories());
        program = boot.program();
    }

    private void add(Path path) {
        MediumFile file = read(path);
        // A program's first word is a branch, with which a boot sector may begin too.
        boolean meantAsProgram = extensionOf(path) != null || ProgramImage.isProgram(file.contents());
        if (file.isArchive()) {
            addArchive(file);
        } else if (!meantAsProgram || DiskImages.isImage(file.contents())) {
            addFloppy(file);
        } else {
            addProgram(file);
        }
    }

    private static @Nullable String extensionOf(Path file) {
        return PROGRAM_EXTENSIONS.stream()
                .filter(known -> UserFiles.hasExtension(file, known))
                .findFirst()
                .orElse(null);
    }

    private void addProgram(MediumFile file) {
        String extension = Objects.requireNonNullElse(extensionOf(file.path()), PROGRAM_EXTENSION);
        String path = addLoose(file, extension);
        if (!extension.equals(ACCESSORY_EXTENSION)) {
            start(path);
        } else if (!options.has(MachineOption.NO_ACC)) {
            accessories.add(path);
        } else {
            notices.accept(file.path() + " is not loaded, because of --no-acc; name it with --acc to load it alone");
        }
    }

    private void addArchive(MediumFile file) {
        try {
            ArchiveContents archive = file.unpack();
            archive.requireUse();
            List<Member> disks = archive.disks();
            int room = Math.min(
                    disks.size(), Math.max(1, Floppies.DRIVES - floppies.disks().size()));
            disks.subList(0, room).forEach(disk -> addFloppy(file.member(disk)));
            if (room < disks.size()) {
                notices.accept(file.path() + " has more disks than there are drives; the rest are "
                        + file.pathsOf(disks.subList(room, disks.size())));
            }
            if (archive.files().size() == 1 && archive.hasPrograms()) {
                addProgram(file.member(archive.files().get(0)));
            } else if (disks.isEmpty() || archive.hasPrograms()) {
                List<Member> loose = archive.files().stream()
                        .filter(member -> !disks.contains(member) && !TosImage.isMeantAsRom(member.contents()))
                        .toList();
                folders.addFiles(file, UnpackedFiles.volumeOf(loose));
            }
        } catch (IOException e) {
            throw BadInputException.unreadable(file.path(), e);
        } catch (VolumeException e) {
            throw BadInputException.about(
                    file.path(),
                    "its files come to more than a drive's " + (FolderVolume.CAPACITY >> 20) + " MB; unpack it first");
        }
    }

    private void addFloppy(MediumFile file) {
        Floppy floppy = floppyOf(file);
        if (floppies.freeUnit() == Floppies.DRIVES) {
            throw BadInputException.about(file.path(), "a third disk, but there are only drives A and B");
        }
        floppies.insert(floppies.freeUnit(), floppy);
    }

    /** One that has been in a drive before is as the guest left it. */
    private Floppy floppyOf(MediumFile file) {
        try {
            Floppy known = floppies.from(file.path()).orElse(null);
            return known != null
                    ? known
                    : new Floppy(
                            file.path(),
                            DiskImages.read(file.contents()),
                            disk -> DiskHome.of(file, disk, store, options.has(MachineOption.WRITE)));
        } catch (DiskImageException e) {
            throw BadInputException.unreadable(file.path(), e);
        }
    }

    private String addLoose(MediumFile loose, String extension) {
        Path file = loose.path();
        byte[] contents = loose.contents();
        try {
            if (ProgramImage.parse(contents).endsEarly()) {
                notices.accept(file + " ends within its relocation table; if it crashes, it has been cut short");
            }
        } catch (BadProgramException e) {
            throw BadInputException.about(file, "cannot be loaded: " + e.getMessage());
        }
        hasLooseFiles = true;
        return folders.addProgram(file, contents, extension);
    }

    private void start(String path) {
        if (program != null && !program.equals(path)) {
            throw new BadInputException("only one program can be started, not both " + program + " and " + path);
        }
        program = path;
    }

    private String pathOf(Accessory accessory) {
        if (accessory instanceof Accessory.OnHost host) {
            return addLoose(read(host.file()), ACCESSORY_EXTENSION);
        }
        String name = ((Accessory.OnDisk) accessory).name();
        return DiskPrograms.named(drives(), MachineOption.ACC, name, ACCESSORY_EXTENSION);
    }

    private MediumFile read(Path path) {
        files.reads(MediumFile.fileOn(path));
        try {
            return MediumFile.read(path);
        } catch (IOException e) {
            throw BadInputException.unreadable(path, e);
        }
    }

    private List<Drive> drives() {
        List<Drive> drives = new ArrayList<>(floppies.disks());
        drives.addAll(folders.all());
        return drives;
    }
}
