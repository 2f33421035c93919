package facet.disk.filesystem;

import facet.disk.VolumeException;
import org.jspecify.annotations.Nullable;

/** A hard disk's FAT is too large to read for every call, so it is held until someone else writes to the disk. */
final class PartitionTrees implements FatVolume.Source {
    private final PartitionSectors sectors;
    private @Nullable FolderTree tree;
    private long foreignChanges;
    private int scale = 1;

    PartitionTrees(PartitionSectors sectors) {
        this.sectors = sectors;
    }

    @Override
    public FolderTree tree() throws VolumeException {
        if (tree == null || foreignChanges != sectors.foreignChanges()) {
            PartitionLayout layout =
                    sectors.layout().orElseThrow(() -> new VolumeException(VolumeException.Reason.NO_FILE_SYSTEM));
            tree = new FolderTree(
                    sectors, layout.blocks(), new AllocationTable(sectors, layout.blocks(), layout.entryBits()));
            scale = layout.scale();
            foreignChanges = sectors.foreignChanges();
        }
        return tree;
    }

    @Override
    public int scale() {
        return scale;
    }
}
