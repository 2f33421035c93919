package facet.gem.bios;

import static facet.disk.Geometry.SECTOR_BYTES;

import facet.disk.FloppyDisk;
import facet.disk.VolumeException;
import facet.disk.fat.BiosParameterBlock;
import facet.disk.fat.Fat12Volume;
import facet.disk.fat.LogicalDisk;
import facet.gem.cost.Cost;
import facet.gem.cost.Meter;
import facet.gem.memory.SystemRam;
import facet.hardware.floppy.FloppyDrive;
import facet.hardware.memory.Memory;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Drives A and B, sector by sector. The system reaches the disks directly, not through the controller. */
public final class Floppies {
    public static final int COUNT = 2;

    static final int EUNDEV = -15;
    private static final int EDRVNR = -2;
    private static final int ESECNF = -8;
    private static final int EWRPRO = -13;
    private static final int BPB_BYTES = 18;

    /** Where a transfer starts and how far it may go, in one way of numbering a disk's sectors. */
    private record Sectors(int first, int end, IntFunction<byte[]> reader, BiConsumer<Integer, byte[]> writer) {}

    private final Memory memory;
    private final Meter meter;
    private final List<FloppyDrive> drives;

    Floppies(Memory memory, Meter meter, List<FloppyDrive> drives) {
        this.memory = memory;
        this.meter = meter;
        this.drives = drives;
    }

    public @Nullable FloppyDisk disk(int unit) {
        return exists(unit) ? drives.get(unit).disk() : null;
    }

    public boolean isWriteProtected(int unit) {
        return exists(unit) && drives.get(unit).isWriteProtected();
    }

    boolean exists(int unit) {
        return unit >= 0 && unit < COUNT;
    }

    /** Floprd and Flopwr. */
    public int transferOnTrack(boolean write, int buffer, int unit, int sector, int track, int side, int count) {
        FloppyDisk disk = disk(unit);
        if (disk == null || (write && isWriteProtected(unit))) {
            return refusal(unit);
        }
        int first = disk.geometry().logicalSector(track, side, sector);
        int end = first - sector + 1 + disk.geometry().sectorsPerTrack();
        return copy(write, buffer, count, new Sectors(first, end, disk::readSector, disk::writeSector));
    }

    /** Rwabs. */
    int transfer(boolean write, int buffer, int count, int first, int unit) {
        FloppyDisk disk = disk(unit);
        if (disk == null || (write && isWriteProtected(unit))) {
            return refusal(unit);
        }
        LogicalDisk logical = new LogicalDisk(disk);
        return copy(
                write,
                buffer,
                count,
                new Sectors(first, logical.sectorCount(), logical::readSector, logical::writeSector));
    }

    private int refusal(int unit) {
        return !exists(unit) ? EUNDEV : disk(unit) == null ? EDRVNR : EWRPRO;
    }

    private int copy(boolean write, int buffer, int count, Sectors sectors) {
        if (sectors.first() < 0 || sectors.first() + count > sectors.end()) {
            return ESECNF;
        }
        for (int i = 0; i < count; i++) {
            int address = buffer + i * SECTOR_BYTES;
            if (write) {
                sectors.writer().accept(sectors.first() + i, memory.readBytes(address, SECTOR_BYTES));
            } else {
                memory.writeBytes(address, sectors.reader().apply(sectors.first() + i));
            }
            meter.charge(Cost.BYTE_MOVED, SECTOR_BYTES);
        }
        return 0;
    }

    /** Getbpb: the address of the block, or 0 if the drive holds no file system. */
    int parameterBlock(int unit) {
        FloppyDisk disk = disk(unit);
        if (disk == null) {
            return 0;
        }
        BiosParameterBlock bpb;
        try {
            bpb = Fat12Volume.open(disk).parameterBlock();
        } catch (VolumeException noFileSystem) {
            return 0;
        }
        int twelveBitFat = 0;
        int address = SystemRam.FLOPPY_BPBS + unit * BPB_BYTES;
        memory.writeWords(
                address,
                bpb.bytesPerSector(),
                bpb.sectorsPerCluster(),
                bpb.bytesPerCluster(),
                bpb.rootSectors(),
                bpb.sectorsPerFat(),
                bpb.lastFat(),
                bpb.firstDataSector(),
                bpb.clusterCount(),
                twelveBitFat);
        return address;
    }
}
