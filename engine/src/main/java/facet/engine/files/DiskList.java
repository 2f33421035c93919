package facet.engine.files;

import facet.automation.error.BadInputException;
import facet.disk.format.MediumFile;
import facet.text.TextLines;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** An M3U file: the disks of a set, one a line. */
public final class DiskList {
    private static final int MOST_DISKS = 100;

    private DiskList() {}

    /** By its name, since a list has nothing else to be known by. */
    public static boolean isList(Path file) {
        return (UserFiles.hasExtension(file, ".m3u") || UserFiles.hasExtension(file, ".m3u8"))
                && !Files.isDirectory(file);
    }

    /** There is at least one, and each is there. */
    public static List<Path> read(Path list) {
        List<Path> disks = new ArrayList<>();
        try (TextLines lines =
                new TextLines(new ByteArrayInputStream(MediumFile.read(list).contents()))) {
            for (String line = lines.next(); line != null; line = lines.next()) {
                String entry = line.replaceAll("^\\h+", "").stripTrailing();
                try {
                    if (!entry.isEmpty() && !entry.startsWith("#")) {
                        disks.add(diskOf(list, entry));
                    }
                } catch (BadInputException e) {
                    throw e.at(list + ":" + lines.number());
                }
                if (disks.size() > MOST_DISKS) {
                    throw BadInputException.about(list, "it names over " + MOST_DISKS + " disks");
                }
            }
        } catch (IOException e) {
            throw BadInputException.unreadable(list, e);
        }
        if (disks.isEmpty()) {
            throw BadInputException.about(list, "it names no disk");
        }
        return List.copyOf(disks);
    }

    private static Path diskOf(Path list, String entry) {
        if (entry.indexOf('\0') >= 0 || TextLines.isMalformed(entry)) {
            throw new BadInputException("not UTF-8 text; save the list as UTF-8");
        }
        // Other emulators take a label after a bar, and Windows copies a path with quotes.
        String name = entry.split("\\|", 2)[0].strip().replaceAll("^\"(.*)\"$", "$1");
        Path disk;
        try {
            disk = name.startsWith("file:/") ? Path.of(URI.create(name)) : list.resolveSibling(name.replace('\\', '/'));
        } catch (IllegalArgumentException e) {
            throw new BadInputException("not a file's name");
        }
        if (name.isEmpty() || Files.isDirectory(disk) || isList(disk)) {
            throw BadInputException.about(disk, "a list names only disk images, or archives of one");
        }
        if (!Files.isRegularFile(MediumFile.fileOn(disk))) {
            throw BadInputException.about(disk, "no such file");
        }
        return disk;
    }
}
