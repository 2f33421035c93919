package facet.automation.media;

import facet.disk.FloppyDisk;
import facet.disk.image.DiskFormat;
import facet.host.HostFiles;
import facet.host.HostNames;
import facet.host.SharedFiles;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where a disk's changes go: into its image while that takes them, and from then on into one copy. */
final class DiskHome {
    private final String name;
    private final String copyName;
    private final DiskFormat format;
    private final @Nullable Path copyFolder;

    /** The file that is kept up to date, and what it held last. */
    private @Nullable Path file;

    private byte[] expected = new byte[0];
    private boolean isCopy;
    private String obstacle;

    private DiskHome(String name, String copyStem, DiskFormat format, @Nullable Path copyFolder, String obstacle) {
        this.name = name;
        this.copyName = HostNames.safe(copyStem + format.extension());
        this.format = format;
        this.copyFolder = copyFolder;
        this.obstacle = obstacle;
    }

    /** An image file that now holds {@code contents}. */
    static DiskHome inImage(Path file, byte[] contents, DiskFormat format) {
        DiskHome home = beside(file, file, format, "");
        home.file = file;
        home.expected = contents;
        return home;
    }

    /** For a disk that came out of {@code source} and cannot go back, for a reason that is said of the disk. */
    static DiskHome beside(Path source, Path shownAs, DiskFormat format, String obstacle) {
        return new DiskHome(
                shownAs.toString(), UserFiles.stemOf(shownAs) + "-copy", format, UserFiles.folderOf(source), obstacle);
    }

    static DiskHome none(char drive) {
        String stem = "facet-drive-" + Character.toLowerCase(drive);
        return new DiskHome("drive " + drive, stem, DiskFormat.ST, null, "was changed and has no image of its own");
    }

    String name() {
        return name;
    }

    /** Leaves the image as it is from now on. */
    void divert(String reason) {
        if (file != null && !isCopy) {
            file = null;
            obstacle = reason;
        }
    }

    /** Whether the image itself took the changes. */
    boolean save(FloppyDisk disk, Copies copies) {
        byte[] contents = format.encode(disk);
        String why = name + " " + obstacle;
        if (file != null) {
            try {
                SharedFiles.replace(file, expected, contents);
                expected = contents;
                return !isCopy;
            } catch (IOException e) {
                why = file + ": cannot be written: " + HostFiles.cause(e);
            }
        }
        file = copies.write(name, copyFolder, folder -> SharedFiles.create(folder, copyName, contents));
        expected = contents;
        isCopy = true;
        copies.notices().accept(why + "; the disk is saved as " + file);
        return false;
    }
}
