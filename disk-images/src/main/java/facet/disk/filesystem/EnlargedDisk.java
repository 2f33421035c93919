package facet.disk.filesystem;

import static facet.disk.Geometry.SECTOR_BYTES;
import static facet.disk.filesystem.BiosParameterBlock.FIRST_CLUSTER;

import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.filesystem.BootSector.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A copy of a disk with more clusters at its end, for files that are to stay only a while. The rest keeps its logical
 * sectors and its free space, so what is written there can be taken back to a disk of the first size.
 */
public final class EnlargedDisk {
    private final FloppyDisk original;
    private final BiosParameterBlock layout;
    private final FloppyDisk disk;
    private final List<Integer> reserved = new ArrayList<>();
    private FloppyDisk whenFilled;

    private EnlargedDisk(FloppyDisk original, BiosParameterBlock layout, Geometry shape, int sectorCount) {
        this.original = original.copy();
        this.layout = layout;
        disk = new FloppyDisk(shape);
        whenFilled = disk;
        LogicalDisk from = new LogicalDisk(original);
        BootSector boot = new BootSector(original.readSector(0));
        boot.set(Field.NSECTS, sectorCount);
        boot.set(Field.SPT, shape.sectorsPerTrack());
        boot.set(Field.NSIDES, shape.sides());
        if (boot.isExecutable()) {
            boot.set(Field.SERIAL, boot.get(Field.SERIAL) + 1);
        }
        disk.writeSector(0, boot.bytes());
        for (int sector = 1; sector < Math.min(from.sectorCount(), disk.sectorCount()); sector++) {
            disk.writeSector(sector, from.readSector(sector));
        }
        AllocationTable old = new AllocationTable(new LogicalDisk(disk), layout);
        old.extend(reserved, old.freeCount());
        tableOf(disk).freeFrom(endOfOldClusters());
    }

    /**
     * With room for files of these sizes, which is all the free space there is until {@link #finishFilling}. Empty if
     * the disk boots itself, or its boot sector or its FAT cannot describe more clusters.
     */
    public static Optional<EnlargedDisk> of(FloppyDisk original, List<Integer> fileSizes) {
        LogicalDisk sectors = new LogicalDisk(original);
        BootSector boot = sectors.bootSector();
        BiosParameterBlock layout = BiosParameterBlock.of(sectors).orElse(null);
        if (layout == null || boot.isExecutable() || !boot.describesTracks()) {
            return Optional.empty();
        }
        int clusters = layout.clusterCount()
                + fileSizes.stream()
                        .mapToInt(size -> divideUp(size, layout.bytesPerCluster()))
                        .sum();
        int sectorCount = layout.firstDataSector() + clusters * layout.sectorsPerCluster();
        BiosParameterBlock larger = new BiosParameterBlock(
                layout.sectorsPerCluster(),
                layout.firstFat(),
                layout.fatCount(),
                layout.sectorsPerFat(),
                layout.rootSectors(),
                sectorCount);
        if (AllocationTable.sectorsFor(clusters) > layout.sectorsPerFat() || !larger.isPossible()) {
            return Optional.empty();
        }
        return shapeFor(boot, original.geometry().tracks(), sectorCount)
                .map(shape -> new EnlargedDisk(original, layout, shape, sectorCount));
    }

    public FloppyDisk disk() {
        return disk;
    }

    /** Gives the disk its own free space back. */
    public void finishFilling() {
        if (!reserved.isEmpty()) {
            tableOf(disk).release(reserved.get(0));
        }
        whenFilled = disk.copy();
    }

    /**
     * A later state of the larger disk, at the first size. Empty if that would lose anything: the added part is in
     * use or has been written to, or the disk has been formatted.
     */
    public Optional<FloppyDisk> detachFrom(FloppyDisk later) {
        int kept = layout.positionOf(endOfOldClusters()) / SECTOR_BYTES;
        boolean losesNothing = later.geometry().equals(whenFilled.geometry())
                && isUnchanged(later, 0, 1)
                && isUnchanged(later, kept, later.sectorCount())
                && tableOf(later).lastUsed() < endOfOldClusters();
        if (!losesNothing) {
            return Optional.empty();
        }
        FloppyDisk result = original.copy();
        LogicalDisk to = new LogicalDisk(result);
        for (int sector = 1; sector < kept; sector++) {
            to.writeSector(sector, later.readSector(sector));
        }
        return Optional.of(result);
    }

    /** More tracks leave each sector where it was. Failing that, a second side, and then longer tracks. */
    private static Optional<Geometry> shapeFor(BootSector boot, int leastTracks, int sectorCount) {
        int sides = boot.sides();
        int perTrack = boot.sectorsPerTrack();
        while (divideUp(sectorCount, sides * perTrack) > Geometry.MAX_TRACKS) {
            perTrack += sides == 2 ? 1 : 0;
            sides = 2;
        }
        int tracks = Math.max(leastTracks, divideUp(sectorCount, sides * perTrack));
        return Geometry.isPossible(sides, tracks, perTrack)
                ? Optional.of(new Geometry(sides, tracks, perTrack))
                : Optional.empty();
    }

    private boolean isUnchanged(FloppyDisk later, int first, int end) {
        int from = first * SECTOR_BYTES;
        int to = end * SECTOR_BYTES;
        return Arrays.equals(later.bytes(), from, to, whenFilled.bytes(), from, to);
    }

    private int endOfOldClusters() {
        return FIRST_CLUSTER + layout.clusterCount();
    }

    private static AllocationTable tableOf(FloppyDisk larger) {
        LogicalDisk sectors = new LogicalDisk(larger);
        return new AllocationTable(sectors, BiosParameterBlock.of(sectors).orElseThrow());
    }

    private static int divideUp(int amount, int unit) {
        return (amount + unit - 1) / unit;
    }
}
