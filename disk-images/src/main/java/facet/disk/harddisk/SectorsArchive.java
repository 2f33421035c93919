package facet.disk.harddisk;

import facet.disk.VolumeException;
import facet.disk.filesystem.StoredItem;
import facet.disk.filesystem.Survey;
import facet.host.HostNames;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDateTime;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** The guest's changes to a hard disk as a zip: the sectors, for Facet, and if wanted the files, for people. */
public final class SectorsArchive {
    private static final String SECTORS = "sectors.v1";

    private SectorsArchive() {}

    /** With {@code withFiles}, each partition that has changed is a folder, from C on. */
    public static byte[] write(HardDisk disk, boolean withFiles) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.setLevel(Deflater.BEST_SPEED);
            add(zip, SECTORS, disk.changes());
            char letter = 'C';
            for (Partition partition : withFiles ? disk.partitions() : List.<Partition>of()) {
                Set<String> paths = new HashSet<>();
                for (StoredItem file : changedFiles(partition)) {
                    String path = letter + "/"
                            + file.names().stream().map(HostNames::safe).collect(Collectors.joining("/"));
                    if (paths.add(path)) {
                        add(zip, path, file.contents().get());
                    }
                }
                letter++;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public static void read(byte[] archive, HardDisk disk) throws IOException {
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(archive))) {
            ZipEntry first = zip.getNextEntry();
            if (first == null || !first.getName().equals(SECTORS)) {
                throw new IOException("it holds no hard disk's sectors");
            }
            disk.restore(zip.readNBytes((2 * HardDisk.MOST_CHANGED_MEGABYTES) << 20));
        }
    }

    private static List<StoredItem> changedFiles(Partition partition) {
        try {
            return partition.disk().hasChanged(partition.first(), partition.sectorCount())
                    ? new Survey(partition.volume())
                            .filesOn((first, count) -> partition.disk().hasChanged(partition.first() + first, count))
                    : List.of();
        } catch (VolumeException noFileSystem) {
            return List.of();
        }
    }

    private static void add(ZipOutputStream zip, String name, byte[] contents) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(LocalDateTime.of(1986, 1, 1, 0, 0));
        zip.putNextEntry(entry);
        zip.write(contents);
    }
}
