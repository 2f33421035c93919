package facet.disk.filesystem;

import static facet.disk.DirectoryEntry.CHANGEABLE_ATTRIBUTES;
import static facet.disk.DirectoryEntry.FOLDER;
import static facet.disk.DirectoryEntry.LABEL;
import static facet.disk.filesystem.AllocationTable.NONE;

import facet.disk.DirectoryEntry;
import facet.disk.DosPath;
import facet.disk.DosTimestamp;
import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.VolumeException;
import facet.disk.VolumeException.Reason;
import facet.disk.fat.Fat12Volume;
import facet.disk.name.DosName;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** A FAT file system, on a floppy disk, on a hard disk or behind a driver. */
public final class FatVolume extends Fat12Volume {
    private static final DirectoryEntry ROOT = new DirectoryEntry("", FOLDER, 0, new DosTimestamp(0, 0));

    interface Source {
        FolderTree tree() throws VolumeException;

        /** How many sectors of the last tree make a logical one. */
        default int scale() {
            return 1;
        }
    }

    private final Source source;

    private FatVolume(Source source) {
        this.source = source;
    }

    public static FatVolume on(FloppyDisk disk) {
        return on(disk, sector -> {});
    }

    /** {@code visits} hears the disk's own number of each sector of the file system that is read or written. */
    public static FatVolume on(FloppyDisk disk, IntConsumer visits) {
        return new FatVolume(() -> treeOf(new LogicalDisk(disk, visits)));
    }

    /** A file system whose layout a driver has given. Its FAT has entries of 12 or 16 bits. */
    public static FatVolume on(Sectors sectors, BiosParameterBlock layout, int entryBits) {
        return new FatVolume(() -> new FolderTree(sectors, layout, new AllocationTable(sectors, layout, entryBits)));
    }

    public static FatVolume on(PartitionSectors partition) {
        return new FatVolume(new PartitionTrees(partition));
    }

    /** 12 or 16. */
    public int entryBits() throws VolumeException {
        return tree().table().bits();
    }

    public BiosParameterBlock parameterBlock() throws VolumeException {
        return tree().layout();
    }

    /** How many logical sectors there are up to the end of the last cluster in use. */
    public int sectorsInUse() throws VolumeException {
        FolderTree tree = tree();
        return tree.layout().positionOf(tree.table().lastUsed() + 1) / Geometry.SECTOR_BYTES;
    }

    /** The logical sectors before the first cluster, and those of each cluster that is neither free nor bad. */
    public List<Integer> usedSectors() throws VolumeException {
        FolderTree tree = tree();
        BiosParameterBlock layout = tree.layout();
        int first = layout.firstDataSector();
        return IntStream.range(0, first + layout.clusterCount() * layout.sectorsPerCluster())
                .filter(sector -> sector < first
                        || tree.table()
                                .isUsed(BiosParameterBlock.FIRST_CLUSTER
                                        + (sector - first) / layout.sectorsPerCluster()))
                .boxed()
                .toList();
    }

    @Override
    public List<DirectoryEntry> list(DosPath folder) throws VolumeException {
        return tree().folder(folder).entries();
    }

    @Override
    public Optional<DirectoryEntry> find(DosPath path) throws VolumeException {
        FolderTree tree = tree();
        return path.isRoot() ? Optional.of(ROOT) : tree.find(path).map(Slot::entry);
    }

    @Override
    public byte[] read(DosPath file, int offset, int length) throws VolumeException {
        FolderTree tree = tree();
        return new FileContents(tree, file, existingFile(tree, file)).read(offset, length);
    }

    @Override
    public int write(DosPath file, int offset, byte[] bytes) throws VolumeException {
        FolderTree tree = tree();
        return new FileContents(tree, file, existingFile(tree, file)).write(offset, bytes);
    }

    @Override
    public void create(DosPath file, int attributes, DosTimestamp timestamp) throws VolumeException {
        FolderTree tree = tree();
        requireValidName(file);
        boolean label = (attributes & LABEL) != 0;
        if ((attributes & FOLDER) != 0 || (label && !file.parent().isRoot())) {
            throw new VolumeException(Reason.ACCESS_DENIED, file);
        }
        Optional<Slot> old = label ? tree.folder(DosPath.ROOT).label() : tree.find(file);
        if (old.isPresent() && !label) {
            empty(tree, old.get(), file);
        }
        Slot slot = old.isPresent() ? old.get() : tree.newSlot(file);
        slot.fill(file.name(), label ? LABEL : attributes & 0xFF, timestamp, NONE);
    }

    @Override
    public void delete(DosPath file) throws VolumeException {
        FolderTree tree = tree();
        Slot slot = existingFile(tree, file);
        requireWritable(slot, file);
        erase(tree, slot);
    }

    @Override
    public void makeFolder(DosPath folder, DosTimestamp timestamp) throws VolumeException {
        FolderTree tree = tree();
        requireUnused(tree, folder);
        tree.makeFolder(folder, timestamp);
    }

    @Override
    public void removeFolder(DosPath folder) throws VolumeException {
        FolderTree tree = tree();
        if (folder.isRoot()) {
            throw new VolumeException(Reason.ACCESS_DENIED, folder);
        }
        if (!tree.folder(folder).entries().stream().allMatch(DirectoryEntry::isDots)) {
            throw new VolumeException(Reason.FOLDER_NOT_EMPTY, folder);
        }
        erase(tree, existing(tree, folder));
    }

    @Override
    public void rename(DosPath from, DosPath to) throws VolumeException {
        FolderTree tree = tree();
        Slot slot = existing(tree, from);
        requireUnused(tree, to);
        requireWritable(slot, from);
        if (to.startsWith(from)) {
            throw new VolumeException(Reason.ACCESS_DENIED, to);
        }
        if (from.parent().equals(to.parent())) {
            slot.setName(to.name());
            return;
        }
        Optional<Slot> linkToParent =
                slot.entry().isFolder() ? tree.folder(from).named(DosName.PARENT) : Optional.empty();
        int newParent = tree.folder(to.parent()).firstCluster();
        Slot moved = tree.newSlot(to);
        moved.moveFrom(slot);
        moved.setName(to.name());
        linkToParent.ifPresent(link -> link.setContents(newParent, 0));
    }

    @Override
    public void setAttributes(DosPath path, int attributes) throws VolumeException {
        Slot slot = existing(tree(), path);
        slot.setAttributes((slot.entry().attributes() & (FOLDER | LABEL)) | (attributes & CHANGEABLE_ATTRIBUTES));
    }

    @Override
    public void setTimestamp(DosPath path, DosTimestamp timestamp) throws VolumeException {
        existing(tree(), path).setTimestamp(timestamp);
    }

    @Override
    public Space space() throws VolumeException {
        FolderTree tree = tree();
        BiosParameterBlock layout = tree.layout();
        return new Space(
                tree.table().freeCount(),
                layout.clusterCount(),
                layout.bytesPerSector() * source.scale(),
                layout.sectorsPerCluster() / source.scale());
    }

    public FolderFiller fillRoot() throws VolumeException {
        FolderTree tree = tree();
        return new FolderFiller(tree, DosPath.ROOT, tree.folder(DosPath.ROOT));
    }

    FolderTree tree() throws VolumeException {
        return source.tree();
    }

    private static FolderTree treeOf(LogicalDisk sectors) throws VolumeException {
        BiosParameterBlock layout =
                BiosParameterBlock.of(sectors).orElseThrow(() -> new VolumeException(Reason.NO_FILE_SYSTEM));
        return new FolderTree(sectors, layout, new AllocationTable(sectors, layout));
    }

    private static Slot existing(FolderTree tree, DosPath path) throws VolumeException {
        return tree.find(path).orElseThrow(() -> new VolumeException(Reason.FILE_NOT_FOUND, path));
    }

    private static Slot existingFile(FolderTree tree, DosPath path) throws VolumeException {
        Slot slot = existing(tree, path);
        if (!slot.entry().isFile()) {
            throw new VolumeException(Reason.FILE_NOT_FOUND, path);
        }
        return slot;
    }

    /** Frees the clusters of a file that is to be written anew. */
    static void empty(FolderTree tree, Slot slot, DosPath file) throws VolumeException {
        if (slot.entry().isFolder()) {
            throw new VolumeException(Reason.ALREADY_EXISTS, file);
        }
        requireWritable(slot, file);
        tree.table().release(slot.firstCluster());
    }

    private static void erase(FolderTree tree, Slot slot) {
        tree.table().release(slot.firstCluster());
        slot.delete();
    }

    private static void requireWritable(Slot slot, DosPath path) throws VolumeException {
        if (slot.entry().isFile() && slot.entry().isReadOnly()) {
            throw new VolumeException(Reason.ACCESS_DENIED, path);
        }
    }

    private static void requireUnused(FolderTree tree, DosPath path) throws VolumeException {
        requireValidName(path);
        if (tree.find(path).isPresent()) {
            throw new VolumeException(Reason.ALREADY_EXISTS, path);
        }
    }

    static void requireValidName(DosPath path) throws VolumeException {
        if (!DosName.isValid(path.name())) {
            throw new VolumeException(Reason.BAD_NAME, path);
        }
    }
}
