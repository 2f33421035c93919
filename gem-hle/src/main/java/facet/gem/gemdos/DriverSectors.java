package facet.gem.gemdos;

import static facet.disk.Geometry.SECTOR_BYTES;

import facet.disk.filesystem.Sectors;
import facet.gem.kernel.Kernel;
import facet.gem.memory.SystemRam;
import facet.gem.rom.Label;
import facet.tos.call.BiosFunction;
import java.util.Map;
import java.util.TreeMap;

/** A drive's sectors through Rwabs, for one operation. What is written is held back until that has succeeded. */
final class DriverSectors implements Sectors {
    private static final int READ = 0;
    private static final int WRITE = 1;
    private static final int ERROR = -1;

    /** The driver's error code, on its way through the file system. */
    static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;

        final int error;

        Failure(int error) {
            super(null, null, false, false);
            this.error = error;
        }
    }

    private final Kernel kernel;
    private final int drive;
    private final Map<Integer, byte[]> known = new TreeMap<>();
    private final Map<Integer, byte[]> written = new TreeMap<>();

    DriverSectors(Kernel kernel, int drive) {
        this.kernel = kernel;
        this.drive = drive;
    }

    @Override
    public byte[] readSector(int logical) {
        return known.computeIfAbsent(logical, this::fetch).clone();
    }

    @Override
    public void writeSector(int logical, byte[] sector) {
        known.put(logical, sector);
        written.put(logical, sector);
    }

    void flush() {
        written.forEach((logical, sector) -> {
            kernel.memory().writeBytes(kernel.address(SystemRam.GEMDOS_SECTOR), sector);
            transfer(WRITE, logical);
        });
    }

    private byte[] fetch(int logical) {
        transfer(READ, logical);
        return kernel.memory().readBytes(kernel.address(SystemRam.GEMDOS_SECTOR), SECTOR_BYTES);
    }

    private void transfer(int mode, int logical) {
        int[] rwabs = {BiosFunction.RWABS.opcode(), mode, 0, kernel.address(SystemRam.GEMDOS_SECTOR), 1, logical, drive
        };
        int result = kernel.callAtOnce(kernel.address(Label.CALL_BIOS), ERROR, rwabs);
        if (result < 0) {
            throw new Failure(result);
        }
    }
}
