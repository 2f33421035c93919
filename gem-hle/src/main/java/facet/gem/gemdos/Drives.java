package facet.gem.gemdos;

import facet.disk.DirectoryEntry;
import facet.disk.DosPath;
import facet.disk.FloppyDisk;
import facet.disk.Volume;
import facet.disk.VolumeException;
import facet.disk.filesystem.FatVolume;
import facet.disk.name.DosName;
import facet.gem.bios.Bios;
import facet.gem.bios.Drivers;
import facet.gem.bios.Floppies;
import facet.gem.kernel.Kernel;
import facet.gem.rom.Label;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.call.BiosFunction;
import facet.tos.call.GemdosError;
import facet.tos.memory.SystemVariables;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The volume behind each drive letter. */
public final class Drives implements Stateful {
    /** The first that is no floppy; A is 0. */
    public static final int C = 2;

    static final int COUNT = 16;

    private static final int MEDIA_CHANGED = 2;

    private final Kernel kernel;
    private final Drivers drivers;
    private final Floppies floppies;
    private final int[] reportedChanges = new int[COUNT];
    private final @Nullable Volume[] mounted = new Volume[COUNT];

    Drives(Kernel kernel, Bios bios) {
        this.kernel = kernel;
        drivers = bios.drivers();
        floppies = bios.floppies();
    }

    /** {@code letter} is C to P. */
    public void mount(char letter, Volume volume) {
        int drive = letter - 'A';
        if (drive < Floppies.COUNT || drive >= COUNT) {
            throw new IllegalArgumentException("a volume is mounted as C to P, not " + letter);
        }
        mounted[drive] = volume;
    }

    /** One bit for each drive that exists, as in _drvbits. */
    int map() {
        int map = kernel.memory().readLong(SystemVariables.DRVBITS);
        for (int drive = 0; drive < COUNT; drive++) {
            map |= drive < Floppies.COUNT || mounted[drive] != null ? 1 << drive : 0;
        }
        return map;
    }

    boolean exists(int drive) {
        return drive < COUNT && (map() >> drive & 1) != 0;
    }

    /** Changes whenever the drive is known to hold another disk. */
    int diskNumber(int drive) {
        return floppies.changeCount(drive) + reportedChanges[drive];
    }

    /** Asks a program's driver, if there is one. */
    void askForChange(int drive) {
        if (mayHaveDriver(drive) && (short) bios(BiosFunction.MEDIACH, drive) == MEDIA_CHANGED) {
            reportedChanges[drive]++;
            bios(BiosFunction.GETBPB, drive);
        }
    }

    /** A name with wildcards stands for the first file that it matches, if there is one. */
    Location firstMatch(Location pattern) throws GemdosException, VolumeException {
        return firstMatch(pattern, DirectoryEntry::isFile);
    }

    Location firstMatch(Location pattern, Predicate<DirectoryEntry> kind) throws GemdosException, VolumeException {
        String name = pattern.path().name();
        if (!DosName.hasWildcards(name)) {
            return pattern;
        }
        DosPath folder = pattern.path().parent();
        return forReading(pattern).list(folder).stream()
                .filter(entry -> kind.test(entry) && DosName.matches(name, entry.name()))
                .findFirst()
                .map(entry -> new Location(pattern.drive(), folder.child(entry.name())))
                .orElse(pattern);
    }

    /** Folders are not found. */
    DirectoryEntry file(Location location) throws GemdosException, VolumeException {
        return file(forReading(location), location);
    }

    /** The same for a file that is open, which TOS knows about without going to the disk. */
    DirectoryEntry openFile(Location location) throws GemdosException, VolumeException {
        return file(open(location.drive(), false, sector -> {}), location);
    }

    private static DirectoryEntry file(Volume volume, Location location) throws GemdosException, VolumeException {
        return volume.find(location.path())
                .filter(DirectoryEntry::isFile)
                .orElseThrow(() -> new GemdosException(GemdosError.EFILNF));
    }

    /** Up to {@code count} bytes of an open file. A floppy's head goes only to the last of them. */
    byte[] read(Location file, int offset, int count) throws GemdosException, VolumeException {
        int[] last = {-1};
        byte[] bytes = open(file.drive(), false, sector -> last[0] = sector).read(file.path(), offset, count);
        if (bytes.length > 0 && last[0] >= 0) {
            floppies.visit(file.drive(), last[0]);
        }
        return bytes;
    }

    Volume forReading(Location location) throws GemdosException {
        return open(location.drive(), false, sector -> floppies.visit(location.drive(), sector));
    }

    Volume forWriting(Location location) throws GemdosException {
        return open(location.drive(), true, sector -> floppies.visit(location.drive(), sector));
    }

    /** {@code visits} hears of a floppy's sectors that are reached without the BIOS. */
    private Volume open(int drive, boolean writing, IntConsumer visits) throws GemdosException {
        Volume volume = mounted[drive];
        if (volume != null) {
            return volume;
        }
        askForChange(drive);
        int bpb = mayHaveDriver(drive) ? bios(BiosFunction.GETBPB, drive) : 0;
        if (bpb == 0) {
            return FatVolume.on(floppy(drive, writing), visits);
        }
        if (floppies.isOwnParameterBlock(bpb, drive)) {
            floppy(drive, writing);
        }
        return new DriverVolume(kernel, drive, bpb);
    }

    FloppyDisk floppy(int drive, boolean writing) throws GemdosException {
        if (drive >= Floppies.COUNT) {
            throw new GemdosException(GemdosError.EDRIVE);
        }
        FloppyDisk disk = floppies.disk(drive);
        if (disk == null || (writing && floppies.isWriteProtected(drive))) {
            throw GemdosException.critical(disk == null ? GemdosError.EDRVNR : GemdosError.EWRPRO, drive);
        }
        floppies.acknowledgeChange(drive);
        return disk;
    }

    private boolean mayHaveDriver(int drive) {
        return mounted[drive] == null && drivers.areDisksHooked();
    }

    private int bios(BiosFunction function, int drive) {
        return kernel.callAtOnce(kernel.address(Label.CALL_BIOS), 0, function.opcode(), drive);
    }

    @Override
    public void exchange(State state) {
        state.ints("reported-changes", reportedChanges);
    }
}
