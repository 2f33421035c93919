package facet.automation.media;

import static facet.automation.media.DiskPrograms.ACCESSORY_EXTENSION;

import facet.automation.error.BadInputException;
import facet.automation.options.Accessory;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.tos.TosImage;
import facet.disk.Geometry;
import facet.disk.fat.BootSector;
import facet.disk.fat.Fat12Volume;
import facet.disk.image.DiskFormat;
import facet.disk.image.DiskImageException;
import facet.disk.image.DiskImages;
import facet.gem.gemdos.BadProgramException;
import facet.gem.gemdos.ProgramImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
    private final Consumer<String> notices;
    private final List<String> accessories = new ArrayList<>();
    private @Nullable String program;
    private boolean hasLooseFiles;

    Loadout(
            MachineOptions options,
            @Nullable TosImage tos,
            Floppies floppies,
            Folders folders,
            RunFiles files,
            Consumer<String> notices) {
        this.options = options;
        this.floppies = floppies;
        this.folders = folders;
        this.files = files;
        this.notices = notices;
        options.media().stream().filter(Files::isDirectory).forEach(folders::addFolder);
        options.media().stream().filter(file -> !Files.isDirectory(file)).forEach(this::add);
        options.run()
                .ifPresent(name -> start(DiskPrograms.named(drives(), MachineOption.RUN, name, PROGRAM_EXTENSION)));
        options.accessories().forEach(accessory -> accessories.add(pathOf(accessory)));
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

    Floppy readDisk(Path file) {
        return floppyOf(file, read(file, "a disk image"));
    }

    private void coverDriveA(@Nullable TosImage tos) {
        Floppy floppy = floppies.in(0);
        if (floppy == null) {
            floppy = Floppy.inMemory('A', Fat12Volume.format(Geometry.DOUBLE_SIDED));
            floppies.insert(0, floppy);
        }
        BootDisk boot = new BootDisk(
                tos, floppy.in('A'), drives(), tos != null ? folders.given() : List.of(), accessories(), program);
        Overlay overlay = boot.overlay();
        if (overlay != null) {
            floppy.cover(overlay);
        }
        accessories.clear();
        accessories.addAll(boot.accessories());
        program = boot.program();
    }

    private void add(Path file) {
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
            String path = addLoose(file, contents, ACCESSORY_EXTENSION);
            if (!options.has(MachineOption.NO_ACC)) {
                accessories.add(path);
            }
        } else {
            start(addLoose(file, contents, extension != null ? extension : PROGRAM_EXTENSION));
        }
    }

    private static boolean isDiskImage(byte[] contents) {
        BootSector boot = new BootSector(contents);
        return DiskFormat.of(contents) != DiskFormat.ST
                || boot.describesTracks()
                || (boot.isExecutable() && contents.length % Geometry.SECTOR_BYTES == 0);
    }

    private void addFloppy(Path file, byte[] image) {
        Floppy floppy = floppies.from(file).orElseGet(() -> floppyOf(file, image));
        if (floppies.freeUnit() == Floppies.DRIVES) {
            throw BadInputException.about(file, "a third disk, but there are only drives A and B");
        }
        floppies.insert(floppies.freeUnit(), floppy);
    }

    private static Floppy floppyOf(Path file, byte[] image) {
        try {
            return new Floppy(file, DiskImages.read(image), DiskHome.inImage(file, image, DiskFormat.of(image)));
        } catch (DiskImageException e) {
            throw BadInputException.unreadable(file, e);
        }
    }

    private String addLoose(Path file, byte[] contents, String extension) {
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
            return addLoose(host.file(), read(host.file(), "an accessory"), ACCESSORY_EXTENSION);
        }
        String name = ((Accessory.OnDisk) accessory).name();
        return DiskPrograms.named(drives(), MachineOption.ACC, name, ACCESSORY_EXTENSION);
    }

    private byte[] read(Path file, String what) {
        files.reads(file);
        return UserFiles.read(file, Media.LARGEST_MEGABYTES, what);
    }

    private List<Drive> drives() {
        List<Drive> drives = new ArrayList<>(floppies.disks());
        drives.addAll(folders.all());
        return drives;
    }
}
