package facet.gem.bios;

import static facet.disk.Geometry.SECTOR_BYTES;

import facet.disk.FloppyDisk;
import facet.disk.VolumeException;
import facet.disk.filesystem.BiosParameterBlock;
import facet.disk.filesystem.BootSector;
import facet.disk.filesystem.FatVolume;
import facet.disk.filesystem.LogicalDisk;
import facet.gem.cost.Cost;
import facet.gem.cost.Meter;
import facet.gem.memory.SystemRam;
import facet.gem.rom.Layout;
import facet.hardware.Board;
import facet.hardware.bus.Memory;
import facet.hardware.floppy.FloppyDrive;
import facet.hardware.floppy.Track;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.call.DiskError;
import facet.tos.memory.SystemVariables;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Drives A and B, sector by sector. Except to format, the system reaches the disks without the controller. */
public final class Floppies implements Stateful {
    public static final int COUNT = Board.DRIVES;

    /** What hdv_boot returns when it has loaded a sector that is to be run. */
    public static final int BOOTABLE = 0;

    /** In the flags that end a BPB. */
    public static final int ONE_FAT = 2;

    static final int SEEK_3_MS = 3;

    private static final int NO_BOOT_DISK = 2;
    private static final int NOT_EXECUTABLE = 4;
    private static final int SELECT_DRIVE_A = 0x02;
    private static final int RWABS_WRITE = 1;
    private static final int RWABS_IGNORE_CHANGE = 2;
    private static final int BPB_BYTES = 18;

    /** Where a transfer starts and how far it may go, in one way of numbering a disk's sectors. */
    private record Sectors(int first, int end, IntFunction<byte[]> reader, BiConsumer<Integer, byte[]> writer) {}

    private final Memory memory;
    private final Layout layout;
    private final Meter meter;
    private final PsgDriver psg;
    private final List<FloppyDrive> drives;
    private final List<DiskChanges> changes;
    private final int[] seekRates = {SEEK_3_MS, SEEK_3_MS};

    Floppies(Memory memory, Layout layout, Meter meter, PsgDriver psg, List<FloppyDrive> drives) {
        this.layout = layout;
        this.psg = psg;
        this.memory = memory;
        this.meter = meter;
        this.drives = drives;
        changes = drives.stream().map(DiskChanges::new).toList();
    }

    void start() {
        changes.forEach(drive -> drive.setStatus(0));
    }

    /** How often the drive has been given another disk. */
    public int changeCount(int unit) {
        return exists(unit) ? changes.get(unit).count() : 0;
    }

    public boolean hasAlwaysBeenEmpty(int unit) {
        return exists(unit) && changes.get(unit).hasAlwaysBeenEmpty();
    }

    /** Makes Mediach answer that the disk is the one that it was. */
    public void acknowledgeChange(int unit) {
        changes.get(unit).setStatus(0);
    }

    /** Whether {@code address} is what the system's own Getbpb gives for that drive. */
    public boolean isOwnParameterBlock(int address, int unit) {
        return unit < COUNT && address == layout.address(SystemRam.FLOPPY_BPBS) + unit * BPB_BYTES;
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
        Track recorded = drives.get(unit).recordedTrack(track, side);
        if (recorded != null && !write) {
            return RecordedReads.read(recorded, track, sector, count, (data, place) -> {
                memory.writeBytes(buffer + place * SECTOR_BYTES, data);
                meter.charge(Cost.BYTE_MOVED, data.length);
            });
        }
        int first = disk.geometry().logicalSector(track, side, sector);
        int end = first - sector + 1 + disk.geometry().sectorsPerTrack();
        return copy(write, buffer, count, new Sectors(first, end, disk::readSector, disk::writeSector));
    }

    /** Flopver: leaves the numbers of the sectors that cannot be read at {@code buffer}, closed by a 0. */
    public int verify(int buffer, int unit, int sector, int track, int side, int count) {
        FloppyDisk disk = disk(unit);
        if (disk == null) {
            return refusal(unit);
        }
        Track recorded = drives.get(unit).recordedTrack(track, side);
        int[] bad = IntStream.range(sector, sector + count)
                .filter(number -> recorded != null
                        ? RecordedReads.read(recorded, track, number, 1, (data, place) -> {}) != 0
                        : disk.geometry().logicalSector(track, side, number) < 0)
                .toArray();
        memory.writeWords(buffer, Arrays.copyOf(bad, bad.length + 1));
        return bad.length == 0 ? 0 : DiskError.ESECNF;
    }

    /** Floprate. */
    public int exchangeSeekRate(int unit, int rate) {
        if (!exists(unit)) {
            return DiskError.EUNDEV;
        }
        int old = seekRates[unit];
        seekRates[unit] = rate == -1 ? old : rate;
        return old;
    }

    /** hdv_boot. A sector that is to be run finds its drive still selected: loaders rely on that. */
    public int loadBootSector() {
        int unit = memory.readWord(SystemVariables.BOOTDEV) == 1 ? 1 : 0;
        FloppyDisk disk = disk(unit);
        if (disk == null) {
            return NO_BOOT_DISK;
        }
        byte[] sector = disk.readSector(0);
        memory.writeBytes(memory.readLong(SystemVariables.DSKBUFP), sector);
        if (!new BootSector(sector).isExecutable()) {
            return NOT_EXECUTABLE;
        }
        select(unit, 0);
        return BOOTABLE;
    }

    /** The lines are active low. */
    void select(int unit, int side) {
        psg.changePortA(~PsgDriver.FLOPPY_LINES, PsgDriver.FLOPPY_LINES & ~(SELECT_DRIVE_A << unit | (side & 1)));
    }

    public void deselect() {
        psg.changePortA(~0, PsgDriver.FLOPPY_LINES);
    }

    int mediaChange(int unit) {
        return exists(unit) ? changes.get(unit).status() : DiskError.EUNDEV;
    }

    /** Rwabs. Without a buffer, it makes {@code count} Mediach's answer until the next Getbpb. */
    int transfer(int mode, int buffer, int count, int first, int unit) {
        boolean write = (mode & RWABS_WRITE) != 0;
        if (buffer == 0 && exists(unit)) {
            changes.get(unit).setStatus(count);
            return 0;
        }
        FloppyDisk disk = disk(unit);
        if (disk == null || (write && isWriteProtected(unit))) {
            return refusal(unit);
        }
        if ((mode & RWABS_IGNORE_CHANGE) == 0 && mediaChange(unit) == DiskChanges.CHANGED) {
            return DiskError.E_CHNG;
        }
        LogicalDisk logical = new LogicalDisk(disk);
        return copy(
                write,
                buffer,
                count,
                new Sectors(first, logical.sectorCount(), logical::readSector, logical::writeSector));
    }

    /** Why a drive cannot be used: it is absent, empty or write-protected. */
    int refusal(int unit) {
        return !exists(unit) ? DiskError.EUNDEV : disk(unit) == null ? DiskError.EDRVNR : DiskError.EWRPRO;
    }

    private int copy(boolean write, int buffer, int count, Sectors sectors) {
        if (sectors.first() < 0 || sectors.first() + count > sectors.end()) {
            return DiskError.ESECNF;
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
        acknowledgeChange(unit);
        BiosParameterBlock bpb;
        try {
            bpb = FatVolume.on(disk).parameterBlock();
        } catch (VolumeException noFileSystem) {
            return 0;
        }
        int address = layout.address(SystemRam.FLOPPY_BPBS) + unit * BPB_BYTES;
        int[] words = bpb.words();
        memory.writeWords(address, words);
        memory.writeWord(address + words.length * Short.BYTES, bpb.fatCount() == 1 ? ONE_FAT : 0);
        return address;
    }

    @Override
    public void exchange(State state) {
        state.each("changes", changes);
        state.ints("seek-rates", seekRates);
    }
}
