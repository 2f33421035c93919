package facet.disk.filesystem;

import static facet.disk.Geometry.SECTOR_BYTES;

import facet.disk.Geometry;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** What a disk's first sector says of the disk. Any of it may be nonsense: games keep code in these fields. */
public final class BootSector {
    /** The numbers, under Atari's names. They are in Intel's byte order. */
    enum Field {
        SERIAL(0x08, 3),
        /** Bytes a sector. */
        BPS(0x0B, 2),
        /** Sectors a cluster. */
        SPC(0x0D, 1),
        /** Sectors before the first FAT, this one included. */
        RES(0x0E, 2),
        NFATS(0x10, 1),
        /** Entries in the root folder. */
        NDIRS(0x11, 2),
        NSECTS(0x13, 2),
        MEDIA(0x15, 1),
        /** Sectors a FAT. */
        SPF(0x16, 2),
        /** Sectors a track. */
        SPT(0x18, 2),
        NSIDES(0x1A, 2),
        /** Hidden sectors. */
        NHID(0x1C, 2),
        /** A PC's count of sectors, if NSECTS is 0. */
        NSECTS32(0x20, 4);

        private final int offset;
        private final int length;

        Field(int offset, int length) {
            this.offset = offset;
            this.length = length;
        }
    }

    /** TOS runs a boot sector whose words add up to this. */
    private static final short EXECUTABLE_SUM = 0x1234;

    private static final int CHECKSUM = SECTOR_BYTES - Short.BYTES;

    private final byte[] bytes;

    /** Reads the first 512 bytes; any that are missing count as zeros. */
    public BootSector(byte[] image) {
        bytes = Arrays.copyOf(image, SECTOR_BYTES);
    }

    public int sides() {
        return get(Field.NSIDES);
    }

    public int sectorsPerTrack() {
        return get(Field.SPT);
    }

    public int sectorCount() {
        return get(Field.NSECTS);
    }

    public int reservedSectors() {
        return get(Field.RES);
    }

    /** Whether the sides, the sectors a track and their size are those of a possible floppy disk. */
    public boolean describesTracks() {
        return get(Field.BPS) == SECTOR_BYTES && Geometry.isPossible(sides(), 1, sectorsPerTrack());
    }

    public boolean isExecutable() {
        return sum() == EXECUTABLE_SUM;
    }

    /** Changes the last word, so it comes after every other change. */
    public void setExecutable(boolean runs) {
        ByteBuffer words = ByteBuffer.wrap(bytes);
        int missing = EXECUTABLE_SUM + (runs ? 0 : 1) - sum();
        words.putShort(CHECKSUM, (short) (words.getShort(CHECKSUM) + missing));
    }

    public void setSerial(int serial) {
        set(Field.SERIAL, serial);
    }

    /** Sets every field but the serial number. */
    public void describe(Geometry geometry, BiosParameterBlock layout, int media) {
        set(Field.BPS, SECTOR_BYTES);
        set(Field.SPC, layout.sectorsPerCluster());
        set(Field.RES, layout.firstFat());
        set(Field.NFATS, layout.fatCount());
        set(Field.NDIRS, layout.rootSectors() * SECTOR_BYTES / Slot.BYTES);
        set(Field.NSECTS, layout.sectorCount());
        set(Field.MEDIA, media);
        set(Field.SPF, layout.sectorsPerFat());
        set(Field.SPT, geometry.sectorsPerTrack());
        set(Field.NSIDES, geometry.sides());
        set(Field.NHID, 0);
    }

    private short sum() {
        int sum = 0;
        for (ByteBuffer words = ByteBuffer.wrap(bytes); words.hasRemaining(); ) {
            sum += words.getShort();
        }
        return (short) sum;
    }

    int get(Field field) {
        int value = 0;
        for (int i = field.length - 1; i >= 0; i--) {
            value = value << Byte.SIZE | Byte.toUnsignedInt(bytes[field.offset + i]);
        }
        return value;
    }

    void set(Field field, int value) {
        for (int i = 0; i < field.length; i++) {
            bytes[field.offset + i] = (byte) (value >> (i * Byte.SIZE));
        }
    }

    public byte[] bytes() {
        return bytes.clone();
    }
}
