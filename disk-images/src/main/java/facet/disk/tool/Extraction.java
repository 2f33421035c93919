package facet.disk.tool;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import facet.disk.archive.Unpacker;
import facet.disk.filesystem.StoredItem;
import facet.host.Backups;
import facet.host.HostFiles;
import facet.host.HostNames;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Copies stored items into a host folder. No name leads out of it, and no link in it is followed. */
public final class Extraction {
    private static final long MOST_BYTES = (long) Unpacker.MAX_UNPACKED_MEGABYTES << 20;

    @SuppressWarnings("ArrayRecordComponent")
    private record File(StoredItem item, byte[] contents) {}

    private final Path target;
    private final Map<List<String>, Path> folders = new LinkedHashMap<>();
    private final Map<Path, File> files = new LinkedHashMap<>();

    /** How often each path has been asked for, in one letter case, since a host may not tell them apart. */
    private final Map<String, Integer> uses = new HashMap<>();

    private final List<String> shortfalls = new ArrayList<>();

    /** Plans it, and writes nothing. */
    public Extraction(List<StoredItem> items, Path target) throws IOException {
        this.target = target;
        long bytes = 0;
        for (StoredItem item : items) {
            List<String> names = item.names();
            if (item.entry().isFolder()) {
                folder(names);
                continue;
            }
            byte[] contents = item.contents().get();
            bytes += contents.length;
            if (bytes > MOST_BYTES) {
                throw new IOException("its files come to over " + Unpacker.MAX_UNPACKED_MEGABYTES + " MB");
            }
            if (contents.length < item.entry().size()) {
                shortfalls.add(item.path() + " has " + contents.length + " of its "
                        + item.entry().size() + " bytes");
            }
            files.put(place(names), new File(item, contents));
        }
    }

    /** The damaged files, of which the readable start is written. */
    public List<String> shortfalls() {
        return shortfalls;
    }

    /** Refuses before it writes anything if a file that differs is in the way, unless it is to {@code overwrite}. */
    public void write(boolean overwrite, Backups backups) throws IOException {
        for (Path folder : folders.values()) {
            if (Files.exists(folder, NOFOLLOW_LINKS) && !Files.isDirectory(folder, NOFOLLOW_LINKS)) {
                throw new FileSystemException(folder.toString(), null, "a file or a link is where a folder should go");
            }
        }
        for (Map.Entry<Path, File> file : files.entrySet()) {
            requireRoom(file.getKey(), file.getValue().contents, overwrite);
        }
        Files.createDirectories(Files.exists(target) ? target.toRealPath() : target);
        for (Path folder : folders.values()) {
            Files.createDirectories(folder);
        }
        for (Map.Entry<Path, File> file : files.entrySet()) {
            if (Files.exists(file.getKey())) {
                backups.replace(file.getKey(), file.getValue().contents);
            } else {
                Files.write(file.getKey(), file.getValue().contents, StandardOpenOption.CREATE_NEW);
            }
            Optional<LocalDateTime> moment =
                    file.getValue().item.entry().timestamp().moment();
            if (moment.isPresent()) {
                Files.setLastModifiedTime(
                        file.getKey(),
                        FileTime.from(
                                moment.get().atZone(ZoneId.systemDefault()).toInstant()));
            }
        }
    }

    private static void requireRoom(Path file, byte[] contents, boolean overwrite) throws IOException {
        if (!Files.exists(file, NOFOLLOW_LINKS)) {
            return;
        }
        if (!Files.isRegularFile(file, NOFOLLOW_LINKS)) {
            throw new FileSystemException(file.toString(), null, "a folder or a link is where a file should go");
        }
        if (!overwrite && !HostFiles.holds(file, contents)) {
            throw new FileSystemException(file.toString(), null, "a different file is there; --force replaces it");
        }
    }

    private Path folder(List<String> names) {
        Path folder = names.isEmpty() ? target : folders.get(names);
        if (folder == null) {
            folder = place(names);
            folders.put(names, folder);
        }
        return folder;
    }

    private Path place(List<String> names) {
        Path folder = folder(names.subList(0, names.size() - 1));
        String name = HostNames.safe(names.get(names.size() - 1));
        while (true) {
            int number = use(folder, name);
            String unique = number == 1 ? name : HostNames.numbered(name, number);
            // Another item may be called what numbering gives.
            if (number == 1 || use(folder, unique) == 1) {
                return HostNames.in(folder, unique);
            }
        }
    }

    private int use(Path folder, String name) {
        return uses.merge((folder + "/" + name).toUpperCase(Locale.ROOT), 1, Integer::sum);
    }
}
