package facet.disk.filesystem;

import static facet.disk.Geometry.SECTOR_BYTES;
import static facet.disk.filesystem.BiosParameterBlock.FIRST_CLUSTER;

import facet.disk.DirectoryEntry;
import facet.disk.DosPath;
import facet.disk.FloppyDisk;
import facet.disk.VolumeException;
import facet.disk.name.DosName;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One walk through a whole file system. It enters no cluster twice, so damage of any kind is found quickly. */
public final class Survey {
    public static final int MAX_ITEMS = 100_000;
    public static final int MAX_DEPTH = 32;

    private final FolderTree tree;
    private final List<StoredItem> items = new ArrayList<>();
    private final List<String> damage = new ArrayList<>();
    private final Map<Integer, String> owners = new HashMap<>();
    private final Map<Integer, List<Integer>> chains = new HashMap<>();
    private final List<List<Integer>> itemChains = new ArrayList<>();
    private String label = "";
    private final List<String> cutFolders = new ArrayList<>();

    /** A game may keep a boot sector's usual numbers, and its own data where the root would be. That is refused. */
    public Survey(FloppyDisk disk) throws VolumeException {
        this(FatVolume.on(disk));
    }

    public Survey(FatVolume volume) throws VolumeException {
        tree = volume.tree();
        Folder root = tree.folder(DosPath.ROOT);
        List<Slot> entries =
                root.used().stream().filter(slot -> !slot.entry().isLabel()).toList();
        if (!entries.isEmpty() && entries.stream().allMatch(this::isNoise)) {
            throw new VolumeException(VolumeException.Reason.NO_FILE_SYSTEM);
        }
        compareTables();
        visit(root, List.of());
        long lost = clusters()
                .filter(cluster -> tree.table().isUsed(cluster) && !owners.containsKey(cluster))
                .count();
        if (lost > 0) {
            damage.add("clusters that the FAT has in use but no file owns: " + lost);
        }
    }

    /** Each folder before what it holds. */
    public List<StoredItem> items() {
        return items;
    }

    /** The files with a cluster whose first sector and number of sectors are {@code wanted}. */
    public List<StoredItem> filesOn(BiPredicate<Integer, Integer> wanted) {
        BiosParameterBlock layout = tree.layout();
        return IntStream.range(0, items.size())
                .filter(index -> items.get(index).entry().isFile())
                .filter(index -> itemChains.get(index).stream()
                        .anyMatch(cluster ->
                                wanted.test(layout.positionOf(cluster) / SECTOR_BYTES, layout.sectorsPerCluster())))
                .mapToObj(items::get)
                .toList();
    }

    /** A line for each fault. */
    public List<String> damage() {
        return damage;
    }

    /** The {@linkplain StoredItem#path paths} of the folders whose entries are not all among the items. */
    public List<String> cutFolders() {
        return cutFolders;
    }

    /** Empty if the disk has none. */
    public String label() {
        return label;
    }

    public boolean hasUsualHeader() {
        byte[] usual = AllocationTable.header(new BootSector(tree.disk().readSector(0)).get(BootSector.Field.MEDIA));
        return Arrays.equals(usual, tree.disk().read(tree.layout().firstFat() * SECTOR_BYTES, usual.length));
    }

    public long badClusters() {
        return clusters().filter(tree.table()::isBad).count();
    }

    /** Damage seldom spoils more than one of an entry's fields. */
    private boolean isNoise(Slot slot) {
        DirectoryEntry entry = slot.entry();
        BiosParameterBlock layout = tree.layout();
        Stream<Boolean> impossible = Stream.of(
                !entry.name().matches("[ -~]+"),
                entry.attributes() >= DirectoryEntry.ARCHIVE << 1,
                entry.size() > layout.clusterCount() * layout.bytesPerCluster(),
                slot.firstCluster() >= FIRST_CLUSTER + layout.clusterCount());
        return impossible.filter(Boolean::booleanValue).count() > 1;
    }

    private IntStream clusters() {
        return IntStream.range(FIRST_CLUSTER, FIRST_CLUSTER + tree.layout().clusterCount());
    }

    /** Only as far as there are clusters: the rest often holds a formatter's filler, or a virus's marks. */
    private void compareTables() {
        BiosParameterBlock layout = tree.layout();
        int bits = tree.table().bits();
        int header = FIRST_CLUSTER * bits / Byte.SIZE;
        int length = Math.min(layout.sectorsPerFat() * SECTOR_BYTES - header, layout.clusterCount() * bits / Byte.SIZE);
        byte[] first = tree.disk().read(layout.firstFat() * SECTOR_BYTES + header, length);
        if (!Arrays.equals(first, tree.disk().read(layout.lastFat() * SECTOR_BYTES + header, length))) {
            damage.add("the two FATs differ; TOS and Facet read the second, and a PC the first");
        }
    }

    private void visit(Folder folder, List<String> above) {
        Set<String> names = new HashSet<>();
        for (Slot slot : folder.used()) {
            DirectoryEntry entry = slot.entry();
            if (entry.isLabel() || entry.isDots()) {
                label = label.isEmpty() && entry.isLabel() && folder.isRoot() ? entry.name() : label;
                continue;
            }
            List<String> path =
                    Stream.concat(above.stream(), Stream.of(entry.name())).toList();
            if (items.size() == MAX_ITEMS || path.size() > MAX_DEPTH) {
                giveUp(above, "there are over " + MAX_ITEMS + " entries, or folders over " + MAX_DEPTH + " deep");
                return;
            }
            List<Integer> chain = chains.computeIfAbsent(slot.firstCluster(), tree.table()::chain);
            StoredItem item = new StoredItem(path, entry, () -> read(chain, entry.isFile() ? entry.size() : 0));
            items.add(item);
            itemChains.add(chain);
            if (!names.add(DosName.normalise(entry.name()))) {
                damage.add(item.path() + ": its folder has that name twice");
            }
            boolean isOwn = claim(chain, item);
            if (entry.isFolder() && isOwn && !chain.isEmpty()) {
                visit(tree.folderAt(slot.firstCluster()), path);
            } else if (entry.isFolder()) {
                giveUp(path, item.path() + ": the folder cannot be entered");
            }
        }
    }

    private void giveUp(List<String> folder, String why) {
        if (cutFolders.isEmpty() || !damage.get(damage.size() - 1).equals(why)) {
            damage.add(why);
        }
        cutFolders.add(String.join("\\", folder));
    }

    /** Whether no other entry had any of the clusters. */
    private boolean claim(List<Integer> chain, StoredItem item) {
        long capacity = (long) chain.size() * tree.layout().bytesPerCluster();
        int size = item.entry().size();
        if (!tree.table().isWhole(chain)) {
            damage.add(item.path() + ": its chain of clusters " + tree.table().endOf(chain));
        } else if (item.entry().isFile() && size > capacity) {
            damage.add(item.path() + ": its size is " + size + " bytes, but its clusters hold " + capacity);
        }
        for (int cluster : chain) {
            String owner = owners.putIfAbsent(cluster, item.path());
            if (owner != null) {
                damage.add(item.path() + ": it shares cluster " + cluster + " with " + owner);
                return false;
            }
        }
        return true;
    }

    private byte[] read(List<Integer> chain, int size) {
        int clusterBytes = tree.layout().bytesPerCluster();
        ByteBuffer bytes = ByteBuffer.allocate(Math.min(size, chain.size() * clusterBytes));
        for (int i = 0; bytes.hasRemaining(); i++) {
            bytes.put(tree.disk()
                    .read(tree.layout().positionOf(chain.get(i)), Math.min(clusterBytes, bytes.remaining())));
        }
        return bytes.array();
    }
}
