package facet.gem.xbios;

import facet.disk.Geometry;
import facet.disk.fat.BootSector;
import facet.hardware.memory.Memory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.IntSupplier;

/** Protobt: makes a boot sector of a buffer, whose code it leaves alone. */
final class BootPrototype {
    private static final int SERIAL = 8;
    private static final int PARAMETERS = 11;
    private static final int CHECKSUM = Geometry.SECTOR_BYTES - Short.BYTES;
    private static final int EXECUTABLE_SUM = 0x1234;
    private static final int LARGEST_SERIAL = 0xFFFFFF;
    private static final int SECTORS_PER_TRACK = 9;
    private static final int FATS = 2;

    private record DiskType(int tracks, int sides, int clusterSectors, int rootEntries, int media, int fatSectors) {}

    private static final List<DiskType> TYPES = List.of(
            new DiskType(40, 1, 1, 64, 0xFC, 2),
            new DiskType(40, 2, 2, 112, 0xFD, 2),
            new DiskType(80, 1, 2, 112, 0xF8, 5),
            new DiskType(80, 2, 2, 112, 0xF9, 5));

    private BootPrototype() {}

    /** A negative value leaves that part of the sector as it is. */
    static void write(Memory memory, int buffer, int serial, int type, int executable, IntSupplier random) {
        byte[] sector = memory.readBytes(buffer, Geometry.SECTOR_BYTES);
        boolean runs = executable < 0 ? new BootSector(sector).isExecutable() : executable != 0;
        ByteBuffer fields = ByteBuffer.wrap(sector).order(ByteOrder.LITTLE_ENDIAN);
        if (serial >= 0) {
            int number = serial > LARGEST_SERIAL ? random.getAsInt() : serial;
            fields.position(SERIAL).putShort((short) number).put((byte) (number >> Short.SIZE));
        }
        if (type >= 0 && type < TYPES.size()) {
            describe(fields.position(PARAMETERS), TYPES.get(type));
        }
        ByteBuffer words = ByteBuffer.wrap(sector);
        int sum = 0;
        while (words.position() < CHECKSUM) {
            sum += words.getShort();
        }
        words.putShort((short) (EXECUTABLE_SUM - sum + (runs ? 0 : 1)));
        memory.writeBytes(buffer, sector);
    }

    private static void describe(ByteBuffer fields, DiskType type) {
        fields.putShort((short) Geometry.SECTOR_BYTES) // BPS
                .put((byte) type.clusterSectors()) // SPC
                .putShort((short) 1) // RES
                .put((byte) FATS) // NFATS
                .putShort((short) type.rootEntries()) // NDIRS
                .putShort((short) (type.tracks() * type.sides() * SECTORS_PER_TRACK)) // NSECTS
                .put((byte) type.media()) // MEDIA
                .putShort((short) type.fatSectors()) // SPF
                .putShort((short) SECTORS_PER_TRACK) // SPT
                .putShort((short) type.sides()) // NSIDES
                .putShort((short) 0); // NHID
    }
}
