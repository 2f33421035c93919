package facet.gem.gemdos;

import facet.disk.FloppyDisk;
import facet.disk.Volume;
import facet.disk.fat.Fat12Volume;
import facet.gem.bios.Floppies;
import facet.gem.gemdos.GemdosException.Code;
import org.jspecify.annotations.Nullable;

/** The volume behind each drive letter. */
public final class Drives {
    static final int COUNT = 16;

    private final Floppies floppies;
    private final @Nullable Volume[] mounted = new Volume[COUNT];

    Drives(Floppies floppies) {
        this.floppies = floppies;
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
        int map = 0;
        for (int drive = 0; drive < COUNT; drive++) {
            map |= drive < Floppies.COUNT || mounted[drive] != null ? 1 << drive : 0;
        }
        return map;
    }

    Volume forReading(Location location) throws GemdosException {
        FloppyDisk disk = floppies.disk(location.drive());
        Volume volume = disk != null ? Fat12Volume.open(disk) : mounted[location.drive()];
        if (volume == null) {
            throw new GemdosException(location.drive() < Floppies.COUNT ? Code.EDRVNR : Code.EDRIVE);
        }
        return volume;
    }

    Volume forWriting(Location location) throws GemdosException {
        if (floppies.isWriteProtected(location.drive())) {
            throw new GemdosException(Code.EWRPRO);
        }
        return forReading(location);
    }
}
