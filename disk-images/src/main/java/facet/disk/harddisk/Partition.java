package facet.disk.harddisk;

import static facet.disk.Geometry.SECTOR_BYTES;

import facet.disk.filesystem.BootSector;
import facet.disk.filesystem.FatVolume;
import facet.disk.filesystem.PartitionLayout;
import facet.disk.filesystem.PartitionSectors;
import java.util.Arrays;
import java.util.Optional;

/** One drive's share of a hard disk. */
public final class Partition implements PartitionSectors {
    private final HardDisk disk;
    private final PartitionTable.Extent extent;
    private final FatVolume volume = FatVolume.on(this);
    private long ownChanges;

    Partition(HardDisk disk, PartitionTable.Extent extent) {
        this.disk = disk;
        this.extent = extent;
    }

    public HardDisk disk() {
        return disk;
    }

    /** The disk's number of its first sector. */
    public long first() {
        return extent.first();
    }

    /** As far as the image reaches. */
    public long sectorCount() {
        return Math.max(0, Math.min(extent.count(), disk.sectorCount() - first()));
    }

    /** How many more sectors the table gives it. */
    public long missingSectors() {
        return extent.count() - sectorCount();
    }

    public FatVolume volume() {
        return volume;
    }

    @Override
    public Optional<PartitionLayout> layout() {
        return sectorCount() == 0 ? Optional.empty() : PartitionLayout.of(new BootSector(readSector(0)), sectorCount());
    }

    @Override
    public long foreignChanges() {
        return disk.changeCount() - ownChanges;
    }

    @Override
    public byte[] readSector(int logical) {
        return disk.read(first() + logical, 1);
    }

    @Override
    public byte[] read(int position, int length) {
        int offset = position % SECTOR_BYTES;
        byte[] whole =
                disk.read(first() + position / SECTOR_BYTES, (offset + length + SECTOR_BYTES - 1) / SECTOR_BYTES);
        return Arrays.copyOfRange(whole, offset, offset + length);
    }

    @Override
    public void writeSector(int logical, byte[] sector) {
        long before = disk.changeCount();
        disk.write(first() + logical, sector);
        ownChanges += disk.changeCount() - before;
    }
}
