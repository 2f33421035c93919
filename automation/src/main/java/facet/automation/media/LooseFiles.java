package facet.automation.media;

import static facet.automation.media.Companions.RESOURCE_EXTENSION;

import facet.automation.error.BadInputException;
import facet.disk.DosName;
import facet.disk.DosPath;
import facet.disk.DosTimestamp;
import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.Volume;
import facet.disk.VolumeException;
import facet.disk.fat.Fat12Volume;
import facet.gem.gemdos.BadProgramException;
import facet.gem.gemdos.ProgramImage;
import facet.state.State;
import facet.state.Stateful;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Programs from the host, copied with their {@link Companions} to a drive in memory. */
final class LooseFiles implements Stateful {
    static final char DRIVE = 'C';
    private static final Geometry LARGEST_DISK = new Geometry(2, 80, Geometry.MAX_SECTORS_PER_TRACK);

    /** Fixed, because the host's file times differ between checkouts and runs must not. */
    static final DosTimestamp COPIED = DosTimestamp.of(LocalDateTime.of(1986, 1, 1, 0, 0));

    private final RunFiles files;
    private final Consumer<String> notices;
    private @Nullable Disk disk;

    LooseFiles(RunFiles files, Consumer<String> notices) {
        this.notices = notices;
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
            if (ProgramImage.parse(contents).endsEarly()) {
                notices.accept(program + " ends within its relocation table; if it crashes, it has been cut short");
            }
        } catch (BadProgramException e) {
            throw BadInputException.about(program, "cannot be loaded: " + e.getMessage());
        }
        Disk drive = disk != null ? disk : Disk.inMemory(DRIVE, Fat12Volume.format(LARGEST_DISK));
        disk = drive;
        String stem = UserFiles.stemOf(program).replaceAll("[^\\w!#$%&'()@^`{}~-]", "_");
        DosPath path = DosPath.ROOT.child(DosName.normalise(stem + extension));
        copy(program, contents, drive, path);
        Companions companions = new Companions(UserFiles.stemOf(program), contents);
        List<Path> neighbours = neighboursOf(program);
        neighbours.stream()
                .filter(file -> companions.isResource(nameOf(file)))
                .findFirst()
                .ifPresent(file -> copy(file, read(file), drive, DosPath.ROOT.child(stem + RESOURCE_EXTENSION)));
        for (Path file : neighbours) {
            if (companions.isNamedFile(nameOf(file))) {
                copyIfPossible(file, drive);
            }
        }
        drive.sectors().markSaved();
        return drive.gemdosPath(path);
    }

    @Override
    public void exchange(State state) {
        byte[] sectors = state.blob(disk != null ? disk.sectors().bytes() : new byte[0]);
        if (state.restoring()) {
            disk = Disk.inMemory(DRIVE, new FloppyDisk(LARGEST_DISK, sectors));
        }
    }

    /** The program may never ask for it, so a file that is in the way or too large is no error. */
    private void copyIfPossible(Path file, Disk drive) {
        DosPath path = DosPath.ROOT.child(nameOf(file));
        try {
            long size = Files.size(file);
            boolean fits = size > 0 && size <= drive.volume().space().freeBytes();
            if (fits && Files.isRegularFile(file) && drive.volume().find(path).isEmpty()) {
                copy(file, read(file), drive, path);
            }
        } catch (IOException e) {
            throw BadInputException.unreadable(file, e);
        } catch (VolumeException e) {
            throw new IllegalStateException("the drive in memory has just been formatted", e);
        }
    }

    private byte[] read(Path file) {
        files.reads(file);
        return UserFiles.read(file, Media.LARGEST_MEGABYTES, "a resource or data file");
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }

    private static List<Path> neighboursOf(Path program) {
        Path folder = UserFiles.folderOf(program);
        try (Stream<Path> neighbours = Files.list(folder)) {
            return neighbours.sorted().toList();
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
