package facet.disk.filesystem;

import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import java.util.Objects;
import java.util.function.IntConsumer;

/**
 * A disk's sectors as Rwabs numbers them: by the sides and the sectors a track in the boot sector, which may be fewer
 * than the disk has. So a single-sided file system on a double-sided disk lies on the first side alone.
 */
public final class LogicalDisk implements Sectors {
    private final FloppyDisk disk;
    private final BootSector bootSector;
    private final Geometry used;
    private final IntConsumer visits;

    /** Numbers the sectors by the boot sector as it is now. */
    public LogicalDisk(FloppyDisk disk) {
        this(disk, sector -> {});
    }

    LogicalDisk(FloppyDisk disk, IntConsumer visits) {
        this.visits = visits;
        this.disk = disk;
        bootSector = new BootSector(disk.readSector(0));
        used = usedPart(disk.geometry(), bootSector);
    }

    private static Geometry usedPart(Geometry whole, BootSector boot) {
        if (!boot.describesTracks()
                || boot.sides() > whole.sides()
                || boot.sectorsPerTrack() > whole.sectorsPerTrack()) {
            return whole;
        }
        Geometry part = new Geometry(boot.sides(), whole.tracks(), boot.sectorsPerTrack());
        return boot.sectorCount() <= part.sectorCount() ? part : whole;
    }

    public BootSector bootSector() {
        return bootSector;
    }

    /** The shape by which the sectors are numbered. */
    public Geometry geometry() {
        return used;
    }

    public int sectorCount() {
        return used.sectorCount();
    }

    @Override
    public byte[] readSector(int logical) {
        return disk.readSector(onDisk(logical));
    }

    @Override
    public void writeSector(int logical, byte[] sector) {
        disk.writeSector(onDisk(logical), sector);
    }

    private int onDisk(int logical) {
        int surface = Objects.checkIndex(logical, sectorCount()) / used.sectorsPerTrack();
        int sector = disk.geometry()
                .logicalSector(surface / used.sides(), surface % used.sides(), logical % used.sectorsPerTrack() + 1);
        visits.accept(sector);
        return sector;
    }
}
