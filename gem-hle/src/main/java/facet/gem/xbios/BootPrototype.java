package facet.gem.xbios;

import facet.disk.Geometry;
import facet.disk.filesystem.BiosParameterBlock;
import facet.disk.filesystem.BootSector;
import facet.hardware.bus.Memory;
import java.util.List;
import java.util.function.IntSupplier;

/** Protobt: makes a boot sector of a buffer, whose code it leaves alone. */
final class BootPrototype {
    private static final int LARGEST_SERIAL = 0xFFFFFF;
    private static final int SECTORS_PER_TRACK = 9;
    private static final int FATS = 2;

    private record DiskType(int tracks, int sides, int clusterSectors, int rootSectors, int media, int fatSectors) {
        void describeIn(BootSector boot) {
            Geometry geometry = new Geometry(sides, tracks, SECTORS_PER_TRACK);
            boot.describe(
                    geometry,
                    new BiosParameterBlock(clusterSectors, 1, FATS, fatSectors, rootSectors, geometry.sectorCount()),
                    media);
        }
    }

    private static final List<DiskType> TYPES = List.of(
            new DiskType(40, 1, 1, 4, 0xFC, 2),
            new DiskType(40, 2, 2, 7, 0xFD, 2),
            new DiskType(80, 1, 2, 7, 0xF9, 5),
            new DiskType(80, 2, 2, 7, 0xF9, 5));

    private BootPrototype() {}

    /** A negative value leaves that part of the sector as it is. */
    static void write(Memory memory, int buffer, int serial, int type, int executable, IntSupplier random) {
        BootSector boot = new BootSector(memory.readBytes(buffer, Geometry.SECTOR_BYTES));
        boolean runs = executable < 0 ? boot.isExecutable() : executable != 0;
        if (serial >= 0) {
            boot.setSerial(serial > LARGEST_SERIAL ? random.getAsInt() : serial);
        }
        if (type >= 0 && type < TYPES.size()) {
            TYPES.get(type).describeIn(boot);
        }
        boot.setExecutable(runs);
        memory.writeBytes(buffer, boot.bytes());
    }
}
