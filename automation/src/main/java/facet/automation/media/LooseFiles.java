package facet.automation.media;

import facet.automation.error.BadInputException;
import facet.disk.DosName;
import facet.disk.DosPath;
import facet.disk.DosTimestamp;
import facet.disk.Geometry;
import facet.disk.Volume;
import facet.disk.VolumeException;
import facet.disk.fat.Fat12Volume;
import facet.gem.gemdos.BadProgramException;
import facet.gem.gemdos.ProgramImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Programs from the host, copied with their resource files to a drive in memory. */
final class LooseFiles {
    static final char DRIVE = 'C';
    private static final Geometry LARGEST_DISK = new Geometry(2, 80, Geometry.MAX_SECTORS_PER_TRACK);
    static final String RESOURCE_EXTENSION = ".RSC";

    /** Fixed, because the host's file times differ between checkouts and runs must not. */
    static final DosTimestamp COPIED = DosTimestamp.of(LocalDateTime.of(1986, 1, 1, 0, 0));

    private final RunFiles files;
    private @Nullable Disk disk;

    LooseFiles(RunFiles files) {
        this.files = files;
    }

    /** The drive, once it holds anything. */
    @Nullable
    Disk disk() {
        return disk;
    }

    /** Checks and copies a program, and returns its GEMDOS path. */
    String add(Path program, byte[] contents, String extension) {
        try {
            ProgramImage.parse(contents);
        } catch (BadProgramException e) {
            throw BadInputException.about(program, "cannot be loaded: " + e.getMessage());
        }
        Disk drive = disk != null ? disk : Disk.inMemory(DRIVE, Fat12Volume.format(LARGEST_DISK));
        disk = drive;
        String stem = UserFiles.stemOf(program).replaceAll("[^\\w!#$%&'()@^`{}~-]", "_");
        DosPath path = DosPath.ROOT.child(DosName.normalise(stem + extension));
        copy(program, contents, drive, path);
        for (Path resource : resourceOf(program)) {
            files.reads(resource);
            byte[] bytes = UserFiles.read(resource, Media.LARGEST_MEGABYTES, "a resource file");
            copy(resource, bytes, drive, DosPath.ROOT.child(stem + RESOURCE_EXTENSION));
        }
        drive.sectors().markSaved();
        return drive.gemdosPath(path);
    }

    /** The file of the same name with .RSC, in any letter case, if there is one. */
    private static List<Path> resourceOf(Path program) {
        String wanted = UserFiles.stemOf(program) + RESOURCE_EXTENSION;
        Path folder = UserFiles.folderOf(program);
        try (Stream<Path> neighbours = Files.list(folder)) {
            return neighbours
                    .filter(file -> String.valueOf(file.getFileName()).equalsIgnoreCase(wanted))
                    .sorted()
                    .limit(1)
                    .toList();
        } catch (IOException e) {
            throw BadInputException.unreadable(folder.toAbsolutePath(), e);
        }
    }

    private static void copy(Path file, byte[] contents, Disk drive, DosPath path) {
        Volume volume = drive.volume();
        try {
            if (volume.find(path).isPresent()) {
                if (!Arrays.equals(volume.read(path), contents)) {
                    throw BadInputException.about(file, "another file is already " + drive.gemdosPath(path));
                }
                return;
            }
            volume.create(path, 0, COPIED);
            if (volume.write(path, 0, contents) < contents.length) {
                throw BadInputException.about(file, "there is no room for it on drive " + DRIVE);
            }
        } catch (VolumeException e) {
            throw BadInputException.about(file, "cannot be copied to drive " + DRIVE + ": " + e.getMessage());
        }
    }
}
