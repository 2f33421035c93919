package facet.disk.filesystem;

import static facet.disk.Geometry.SECTOR_BYTES;
import static facet.disk.filesystem.BiosParameterBlock.USUAL_FAT_COUNT;
import static facet.disk.filesystem.BiosParameterBlock.USUAL_ROOT_SECTORS;
import static facet.disk.filesystem.BiosParameterBlock.USUAL_SECTORS_PER_CLUSTER;

import facet.disk.FloppyDisk;
import facet.disk.Geometry;

/** Formats a disk with the layout that Protobt describes, and a boot sector that is not executable. */
public final class BlankDisk {
    /** More than a 720K disk needs, but what TOS gives one. */
    private static final int MIN_SECTORS_PER_FAT = 5;

    private static final int HIGH_DENSITY_SECTORS = 18;
    private static final int MEDIA_SINGLE_SIDED = 0xF8;
    private static final int MEDIA_DOUBLE_SIDED = 0xF9;
    private static final int MEDIA_HIGH_DENSITY = 0xF0;

    private BlankDisk() {}

    public static FloppyDisk of(Geometry geometry) {
        boolean highDensity = geometry.sectorsPerTrack() >= HIGH_DENSITY_SECTORS;
        int clusters = geometry.sectorCount() / USUAL_SECTORS_PER_CLUSTER;
        BiosParameterBlock layout = new BiosParameterBlock(
                USUAL_SECTORS_PER_CLUSTER,
                1,
                USUAL_FAT_COUNT,
                Math.max(MIN_SECTORS_PER_FAT, AllocationTable.sectorsFor(clusters)),
                highDensity ? 2 * USUAL_ROOT_SECTORS : USUAL_ROOT_SECTORS,
                geometry.sectorCount());
        if (!layout.isPossible()) {
            throw new IllegalArgumentException("no file system fits on " + geometry);
        }
        int media = highDensity ? MEDIA_HIGH_DENSITY : geometry.sides() == 1 ? MEDIA_SINGLE_SIDED : MEDIA_DOUBLE_SIDED;

        FloppyDisk disk = new FloppyDisk(geometry);
        disk.writeSector(0, bootSector(geometry, layout, media).bytes());
        LogicalDisk sectors = new LogicalDisk(disk);
        sectors.write(layout.firstFat() * SECTOR_BYTES, AllocationTable.header(media));
        sectors.write(layout.lastFat() * SECTOR_BYTES, AllocationTable.header(media));
        disk.markSaved();
        return disk;
    }

    private static BootSector bootSector(Geometry geometry, BiosParameterBlock layout, int media) {
        BootSector boot = new BootSector(new byte[0]);
        boot.describe(geometry, layout, media);
        if (boot.isExecutable()) {
            boot.setSerial(1);
        }
        return boot;
    }
}
