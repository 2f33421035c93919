package facet.automation.media;

import facet.disk.FloppyDisk;
import facet.disk.image.DiskFormat;
import facet.disk.image.DiskImages;
import facet.disk.image.MediumFile;
import facet.host.Fingerprint;
import facet.host.HostFiles;
import facet.host.HostNames;
import facet.host.SharedFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Where a disk's changes go: into its image while that takes them, and from then on into one copy. */
final class DiskHome {
    private static final Logger LOG = LoggerFactory.getLogger(DiskHome.class);

    private final String name;
    private final String copyStem;
    private DiskFormat format;
    private final @Nullable Path copyFolder;

    /** The file that is kept up to date, and what it held last. */
    private @Nullable Path file;

    private Fingerprint expected = Fingerprint.of(new byte[0]);
    private boolean isCopy;
    private String obstacle;

    private DiskHome(String name, String copyStem, DiskFormat format, @Nullable Path copyFolder, String obstacle) {
        this.name = name;
        this.copyStem = copyStem;
        this.format = format;
        this.copyFolder = copyFolder;
        this.obstacle = obstacle;
    }

    static DiskHome of(MediumFile image) {
        DiskHome home = new DiskHome(
                image.path().toString(),
                UserFiles.stemOf(image.path()) + "-copy",
                DiskFormat.of(image.contents()),
                Files.isRegularFile(image.onHost()) ? UserFiles.folderOf(image.onHost()) : null,
                obstacleOf(image));
        if (home.obstacle.isEmpty()) {
            home.file = image.path();
            home.expected = Fingerprint.of(image.contents());
        }
        return home;
    }

    private static String obstacleOf(MediumFile image) {
        if (DiskImages.isStx(image.contents())) {
            return "is an STX image, which is left as it is, and a copy lacks any protection";
        }
        if (image.isArchived()) {
            return "is in an archive, which is left as it is";
        }
        return Files.isRegularFile(image.path()) ? "" : "is not a file";
    }

    static DiskHome none(char drive) {
        String stem = "facet-drive-" + Character.toLowerCase(drive);
        return new DiskHome("drive " + drive, stem, DiskFormat.ST, null, "was changed and has no image of its own");
    }

    String name() {
        return name;
    }

    /** Whether changes go into the image itself. */
    boolean isImage() {
        return file != null && !isCopy;
    }

    boolean wasChangedByOthers() {
        if (file == null || isCopy) {
            return false;
        }
        try {
            return !expected.matches(file);
        } catch (IOException e) {
            // The disk in memory is then all that is left of it.
            return false;
        }
    }

    /** Leaves the image as it is from now on. */
    void divert(String reason) {
        if (isImage()) {
            file = null;
            obstacle = reason;
        }
    }

    /** Whether the image itself took the changes. */
    boolean save(FloppyDisk disk, Copies copies) {
        if (!format.keepsShapeOf(disk)) {
            format = DiskFormat.MSA;
            file = null;
            obstacle = "now has a shape that an ST image cannot hold";
        }
        byte[] contents = format.encode(disk);
        String copyName = HostNames.safe(copyStem + format.extension());
        String why = name + " " + obstacle;
        if (file != null) {
            try {
                SharedFiles.replace(file, expected, contents);
                LOG.debug("saved {}", file);
                expected = Fingerprint.of(contents);
                return !isCopy;
            } catch (IOException e) {
                why = file + ": cannot be written: " + HostFiles.cause(e);
            }
        }
        file = copies.write(name, copyFolder, folder -> SharedFiles.create(folder, copyName, contents));
        expected = Fingerprint.of(contents);
        isCopy = true;
        copies.notices().accept(why + "; the disk is saved as " + file);
        return false;
    }
}
