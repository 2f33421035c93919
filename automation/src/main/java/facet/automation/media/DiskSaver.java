package facet.automation.media;

import facet.automation.error.BadInputException;
import facet.disk.image.DiskFormat;
import facet.host.HostFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Puts disks into files. What cannot go where it belongs goes into a copy, and the user is told where. */
final class DiskSaver {
    private final List<Path> refuges;
    private final Consumer<String> notices;

    /** Copies go beside the image if they can, and otherwise into the first of the {@code refuges} that takes them. */
    DiskSaver(List<Path> refuges, Consumer<String> notices) {
        this.refuges = refuges;
        this.notices = notices;
    }

    static List<Path> usualRefuges() {
        return List.of(Path.of(System.getProperty("user.home")), Path.of(System.getProperty("java.io.tmpdir")));
    }

    /** Leaves the disk's own image as it is, for a reason that is said of the disk. */
    void writeCopy(Disk disk, String reason) {
        Path file = disk.file();
        if (file == null) {
            writeBack(disk);
        } else {
            notices.accept(disk.name() + " " + reason + "; " + saveCopyOf(file, disk, disk.format()));
        }
    }

    /** Replaces the disk's own image. */
    void writeBack(Disk disk) {
        Path file = disk.file();
        if (file == null) {
            String copy = saveCopy(disk, disk.format(), "facet-drive-" + Character.toLowerCase(disk.drive()), refuges);
            notices.accept(disk.name() + " was changed and has no image of its own; " + copy);
        } else {
            try {
                HostFiles.replace(file, disk.format().encode(disk.sectors()));
            } catch (IOException e) {
                notices.accept(rescue(disk, disk.format(), file, e));
            }
        }
        disk.sectors().markSaved();
    }

    /** Writes the disk as MSA if the file's name ends so, and otherwise as ST. */
    void saveAs(Disk disk, Path file) {
        DiskFormat format = UserFiles.hasExtension(file, ".MSA") ? DiskFormat.MSA : DiskFormat.ST;
        try {
            UserFiles.makeFolderFor(file);
            HostFiles.replace(file, format.encode(disk.sectors()));
        } catch (IOException e) {
            throw new BadInputException(rescue(disk, format, file, e));
        }
    }

    /** Saves a copy in place of {@code file}, and returns the line that says so. */
    private String rescue(Disk disk, DiskFormat format, Path file, IOException failure) {
        return file + ": cannot be written: " + HostFiles.cause(failure) + "; " + saveCopyOf(file, disk, format);
    }

    private String saveCopyOf(Path file, Disk disk, DiskFormat format) {
        List<Path> folders = new ArrayList<>(refuges);
        folders.add(0, UserFiles.folderOf(file));
        return saveCopy(disk, format, UserFiles.stemOf(file) + "-copy", folders);
    }

    private static String saveCopy(Disk disk, DiskFormat format, String stem, List<Path> folders) {
        List<String> failures = new ArrayList<>();
        for (Path folder : folders) {
            Path copy = unusedName(folder, stem, "." + format.name().toLowerCase(Locale.ROOT));
            try {
                HostFiles.replace(copy, format.encode(disk.sectors()));
                return "the disk is saved as " + copy;
            } catch (IOException e) {
                failures.add(copy + ": " + HostFiles.cause(e));
            }
        }
        throw new BadInputException(disk.name() + " could be saved nowhere: " + String.join("; ", failures));
    }

    private static Path unusedName(Path folder, String stem, String extension) {
        Path file = folder.resolve(stem + extension);
        for (int number = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS); number++) {
            file = folder.resolve(stem + "-" + number + extension);
        }
        return file;
    }
}
