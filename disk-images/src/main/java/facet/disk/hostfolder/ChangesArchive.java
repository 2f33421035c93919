package facet.disk.hostfolder;

import facet.disk.DosPath;
import facet.disk.DosTimestamp;
import facet.disk.hostfolder.FolderChanges.Entry;
import facet.disk.name.SavedNames;
import facet.host.FileStamp;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.attribute.FileTime;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** A folder's changes as a zip file: the guest's files under their paths, and an index of all else. */
public final class ChangesArchive {
    private static final String INDEX = ".facet-changes.properties";
    private static final String VERSION = "1";

    private ChangesArchive() {}

    /** Without the index it is an ordinary archive of the files that the guest has written. */
    public static byte[] write(FolderChanges changes, boolean withIndex) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            // It is written while the guest runs.
            zip.setLevel(Deflater.NO_COMPRESSION);
            for (Entry entry : changes.entries()) {
                if (entry.contents() != null) {
                    zip.putNextEntry(new ZipEntry(nameOf(entry.path())));
                    zip.write(entry.contents());
                }
            }
            if (withIndex) {
                zip.putNextEntry(new ZipEntry(INDEX));
                indexOf(changes).store(zip, null);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public static FolderChanges read(byte[] archive) throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(archive))) {
            int room = 2 * HostVolume.CAPACITY;
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                byte[] contents = zip.readNBytes(room);
                room -= contents.length;
                if (room == 0) {
                    throw new IOException("it holds more than a drive can");
                }
                files.put(entry.getName(), contents);
            }
            Properties index = new Properties();
            index.load(new ByteArrayInputStream(files.getOrDefault(INDEX, new byte[0])));
            if (!VERSION.equals(index.getProperty("version"))) {
                throw new IOException(index.isEmpty() ? "it has no index" : "it needs a newer Facet");
            }
            return changesOf(index, files);
        } catch (IllegalArgumentException | DateTimeException e) {
            throw new IOException("its index is damaged", e);
        }
    }

    private static String nameOf(DosPath path) {
        return path.names().stream().map(SavedNames::of).collect(Collectors.joining("/"));
    }

    private static Properties indexOf(FolderChanges changes) {
        Properties index = new Properties();
        BiConsumer<String, Object> put = (key, value) -> index.setProperty(key, value.toString());
        put.accept("version", VERSION);
        for (int i = 0; i < changes.entries().size(); i++) {
            Entry entry = changes.entries().get(i);
            put.accept(i + ".path", entry.path());
            put.accept(i + ".folder", entry.isFolder());
            put.accept(i + ".firstName", entry.firstName());
            put.accept(i + ".serial", entry.serial());
            put.accept(i + ".hostName", entry.hostName());
            put.accept(i + ".origin", entry.origin());
            put.accept(i + ".moved", entry.isMoved());
            put.accept(i + ".attributes", entry.attributes());
            if (entry.timestamp() != null) {
                put.accept(i + ".date", entry.timestamp().date());
                put.accept(i + ".time", entry.timestamp().time());
            }
        }
        changes.deleted().forEach(origin -> put.accept("deleted." + origin, true));
        changes.seen().forEach((origin, stamp) -> {
            put.accept("size." + origin, stamp.size());
            put.accept("modified." + origin, stamp.modified().toInstant());
        });
        return index;
    }

    private static FolderChanges changesOf(Properties index, Map<String, byte[]> files) {
        UnaryOperator<String> text = key -> index.getProperty(key, "");
        ToIntFunction<String> number = key -> Integer.parseInt(text.apply(key));
        List<Entry> entries = new ArrayList<>();
        for (int i = 0; index.containsKey(i + ".path"); i++) {
            DosPath path = DosPath.parse(text.apply(i + ".path"));
            entries.add(new Entry(
                    path,
                    Boolean.parseBoolean(text.apply(i + ".folder")),
                    text.apply(i + ".firstName"),
                    number.applyAsInt(i + ".serial"),
                    text.apply(i + ".hostName"),
                    text.apply(i + ".origin"),
                    Boolean.parseBoolean(text.apply(i + ".moved")),
                    number.applyAsInt(i + ".attributes"),
                    index.containsKey(i + ".date")
                            ? new DosTimestamp(number.applyAsInt(i + ".date"), number.applyAsInt(i + ".time"))
                            : null,
                    files.get(nameOf(path)),
                    Entry.UNCOUNTED));
        }
        Map<String, FileStamp> seen = new TreeMap<>();
        for (String origin : keysAfter("size.", index)) {
            FileTime modified = FileTime.from(Instant.parse(text.apply("modified." + origin)));
            seen.put(origin, new FileStamp(Long.parseLong(text.apply("size." + origin)), modified));
        }
        return new FolderChanges(entries, keysAfter("deleted.", index), seen);
    }

    private static List<String> keysAfter(String prefix, Properties index) {
        return index.stringPropertyNames().stream()
                .filter(key -> key.startsWith(prefix))
                .map(key -> key.substring(prefix.length()))
                .sorted()
                .toList();
    }
}
