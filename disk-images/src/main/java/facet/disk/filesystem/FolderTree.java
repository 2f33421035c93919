package facet.disk.filesystem;

import static facet.disk.Geometry.SECTOR_BYTES;
import static facet.disk.filesystem.AllocationTable.NONE;

import facet.disk.DirectoryEntry;
import facet.disk.DosPath;
import facet.disk.DosTimestamp;
import facet.disk.VolumeException;
import facet.disk.VolumeException.Reason;
import facet.disk.name.DosName;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Follows paths to folders and slots, and finds room for new ones. */
record FolderTree(Sectors disk, BiosParameterBlock layout, AllocationTable table) {
    Folder folder(DosPath path) throws VolumeException {
        Folder folder = root();
        BitSet entered = new BitSet();
        for (String name : path.names()) {
            int cluster = folder.named(name)
                    .filter(slot -> slot.entry().isFolder())
                    .orElseThrow(() -> new VolumeException(Reason.PATH_NOT_FOUND, path))
                    .firstCluster();
            // A folder that is its own ancestor would lead a recursive search on for ever.
            if (table.chain(cluster).isEmpty() || entered.get(cluster)) {
                throw new VolumeException(Reason.DAMAGED, path);
            }
            entered.set(cluster);
            folder = folderAt(cluster);
        }
        return folder;
    }

    Optional<Slot> find(DosPath path) throws VolumeException {
        return folder(path.parent()).named(path.name());
    }

    /** A slot for a new entry at {@code path}, which the caller must fill. Any folder but the root can grow. */
    Slot newSlot(DosPath path) throws VolumeException {
        Folder parent = parentWithRoom(path, 0);
        if (parent.isFull()) {
            addCluster(table.chain(parent.firstCluster()));
            parent = folderAt(parent.firstCluster());
        }
        return parent.claimFree().orElseThrow();
    }

    void makeFolder(DosPath path, DosTimestamp timestamp) throws VolumeException {
        int parent = parentWithRoom(path, 1).firstCluster();
        DosTimestamp ofParent = path.parent().isRoot()
                ? new DosTimestamp(0, 0)
                : find(path.parent()).orElseThrow().entry().timestamp();
        Slot slot = newSlot(path);
        startFolder(slot, path.name(), timestamp, parent);
        folderAt(slot.firstCluster()).slots().get(1).setTimestamp(ofParent);
    }

    /** There must be a free cluster. */
    void startFolder(Slot slot, String name, DosTimestamp timestamp, int parent) {
        int cluster = addCluster(new ArrayList<>());
        List<Slot> inside = folderAt(cluster).slots();
        inside.get(0).fill(DosName.SELF, DirectoryEntry.FOLDER, timestamp, cluster);
        inside.get(1).fill(DosName.PARENT, DirectoryEntry.FOLDER, timestamp, parent);
        slot.fill(name, DirectoryEntry.FOLDER, timestamp, cluster);
    }

    /** Checks before anything changes that there is room for an entry, and for that many clusters besides. */
    private Folder parentWithRoom(DosPath path, int clusters) throws VolumeException {
        Folder parent = folder(path.parent());
        boolean mustGrow = parent.isFull();
        if ((mustGrow && parent.isRoot()) || table.freeCount() < clusters + (mustGrow ? 1 : 0)) {
            throw new VolumeException(Reason.FULL, path);
        }
        if (mustGrow && !table.isWhole(table.chain(parent.firstCluster()))) {
            throw new VolumeException(Reason.DAMAGED, path.parent());
        }
        return parent;
    }

    int addCluster(List<Integer> chain) {
        table.extend(chain, chain.size() + 1);
        int cluster = chain.get(chain.size() - 1);
        disk.write(layout.positionOf(cluster), new byte[layout.bytesPerCluster()]);
        return cluster;
    }

    private Folder root() {
        return new Folder(NONE, slots(layout.firstRootSector() * SECTOR_BYTES, layout.rootSectors() * SECTOR_BYTES));
    }

    Folder folderAt(int firstCluster) {
        List<Slot> slots = new ArrayList<>();
        for (int cluster : table.chain(firstCluster)) {
            slots.addAll(slots(layout.positionOf(cluster), layout.bytesPerCluster()));
        }
        return new Folder(firstCluster, slots);
    }

    private List<Slot> slots(int position, int length) {
        byte[] bytes = disk.read(position, length);
        List<Slot> slots = new ArrayList<>();
        for (int offset = 0; offset < length; offset += Slot.BYTES) {
            slots.add(new Slot(disk, position + offset, Arrays.copyOfRange(bytes, offset, offset + Slot.BYTES)));
        }
        return slots;
    }
}
