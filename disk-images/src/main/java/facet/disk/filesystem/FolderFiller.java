package facet.disk.filesystem;

import facet.disk.DosPath;
import facet.disk.DosTimestamp;
import facet.disk.VolumeException;
import facet.disk.VolumeException.Reason;
import facet.disk.name.DosName;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Puts many entries into one folder, which it reads once where the volume's own calls would read it for each. Nothing
 * else may change the disk while it is in use.
 */
public final class FolderFiller {
    private final FolderTree tree;
    private final DosPath path;
    private final Map<String, Slot> byName = new HashMap<>();
    private final Deque<Slot> free = new ArrayDeque<>();
    private final Folder folder;

    FolderFiller(FolderTree tree, DosPath path, Folder folder) {
        this.tree = tree;
        this.path = path;
        this.folder = folder;
        for (Slot slot : folder.used()) {
            if (!slot.entry().isLabel()) {
                byName.putIfAbsent(DosName.normalise(slot.entry().name()), slot);
            }
        }
        boolean hasEnded = false;
        for (Slot slot : folder.slots()) {
            hasEnded |= slot.isEnd();
            if (hasEnded) {
                // Whatever lies past the end must not turn into entries.
                slot.markEnd();
            }
            if (slot.isFree()) {
                free.add(slot);
            }
        }
    }

    public DosPath path() {
        return path;
    }

    public boolean holdsFile(String name) {
        Slot slot = byName.get(name);
        return slot != null && slot.entry().isFile();
    }

    /** As {@link Volume#put}. */
    public void put(String name, byte[] contents, DosTimestamp timestamp) throws VolumeException {
        DosPath file = path.child(name);
        Slot slot = byName.containsKey(name) ? byName.get(name) : newSlot(name);
        if (!slot.isFree()) {
            FatVolume.empty(tree, slot, file);
        }
        slot.fill(name, 0, timestamp, AllocationTable.NONE);
        if (new FileContents(tree, file, slot).write(0, contents) < contents.length) {
            throw new VolumeException(Reason.FULL, file);
        }
    }

    /** The folder of that name, which is made if need be. */
    public FolderFiller folder(String name, DosTimestamp timestamp) throws VolumeException {
        DosPath inner = path.child(name);
        if (holdsFile(name)) {
            throw new VolumeException(Reason.ALREADY_EXISTS, inner);
        }
        if (byName.containsKey(name)) {
            return new FolderFiller(tree, inner, tree.folder(inner));
        }
        Slot slot = newSlot(name);
        requireFreeCluster(inner);
        tree.startFolder(slot, name, timestamp, folder.firstCluster());
        return new FolderFiller(tree, inner, tree.folderAt(slot.firstCluster()));
    }

    private Slot newSlot(String name) throws VolumeException {
        DosPath entry = path.child(name);
        FatVolume.requireValidName(entry);
        if (free.isEmpty()) {
            if (folder.isRoot()) {
                throw new VolumeException(Reason.FULL, entry);
            }
            requireFreeCluster(entry);
            List<Integer> chain = tree.table().chain(folder.firstCluster());
            if (!tree.table().isWhole(chain)) {
                throw new VolumeException(Reason.DAMAGED, path);
            }
            free.addAll(tree.folderAt(tree.addCluster(chain)).slots());
        }
        Slot slot = free.remove();
        byName.put(name, slot);
        return slot;
    }

    private void requireFreeCluster(DosPath entry) throws VolumeException {
        if (tree.table().freeCount() == 0) {
            throw new VolumeException(Reason.FULL, entry);
        }
    }
}
