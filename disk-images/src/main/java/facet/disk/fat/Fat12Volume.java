package facet.disk.fat;

import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.Volume;
import facet.disk.filesystem.BlankDisk;
import facet.disk.filesystem.FatVolume;

/**
 * The file system of a floppy disk. Each call starts again from the boot sector and leaves its changes on the disk, so
 * calls and raw sector writes mix freely.
 */
public abstract sealed class Fat12Volume implements Volume permits FatVolume {
    /** There is no other subclass. */
    protected Fat12Volume() {}

    /** Never fails: while the disk has no file system, each call does, with {@code NO_FILE_SYSTEM}. */
    public static Fat12Volume open(FloppyDisk disk) {
        return FatVolume.on(disk);
    }

    /** A disk with an empty file system; always the same bytes for the same geometry. */
    public static FloppyDisk format(Geometry geometry) {
        return BlankDisk.of(geometry);
    }
}
