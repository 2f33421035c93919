package facet.disk.format;

import static facet.disk.Geometry.SECTOR_BYTES;

import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.VolumeException;
import facet.disk.filesystem.BootSector;
import facet.disk.filesystem.FatVolume;
import facet.disk.image.DiskImageException;
import java.nio.ByteBuffer;
import java.util.List;

/** FastCopy Pro's format: a header of 32 bytes, then every sector, or only those that the file system uses. */
public final class DimImage {
    private static final short MAGIC = 0x4242;
    private static final int HEADER_BYTES = 32;

    private static final int USED_SECTORS_ONLY = 0x03;
    private static final int SIDES_LESS_ONE = 0x06;
    private static final int SECTORS_PER_TRACK = 0x08;
    private static final int FIRST_TRACK = 0x0A;
    private static final int LAST_TRACK = 0x0C;
    private static final int HIGH_DENSITY = 0x0D;
    private static final int BPB = 0x0E;

    private static final int MOST_DOUBLE_DENSITY_SECTORS = 11;

    private DimImage() {}

    /** A raw image may start with the same two bytes, but then its boot sector is in the right place. */
    public static boolean hasMagic(byte[] image) {
        return image.length >= HEADER_BYTES
                && ByteBuffer.wrap(image).getShort() == MAGIC
                && (image[USED_SECTORS_ONLY] & ~1) == 0
                && (image[SIDES_LESS_ONE] & ~1) == 0
                && image[SECTORS_PER_TRACK] != 0
                && !(image.length % SECTOR_BYTES == 0 && new BootSector(image).describesTracks());
    }

    public static FloppyDisk decode(byte[] image) throws DiskImageException {
        int sides = image[SIDES_LESS_ONE] + 1;
        int perTrack = Byte.toUnsignedInt(image[SECTORS_PER_TRACK]);
        int firstTrack = Byte.toUnsignedInt(image[FIRST_TRACK]);
        int tracks = Byte.toUnsignedInt(image[LAST_TRACK]) + 1;
        if (!Geometry.isPossible(sides, tracks, perTrack) || firstTrack >= tracks) {
            throw new DiskImageException("the DIM image is damaged: its header gives "
                    + Geometry.describe(sides, tracks - firstTrack, perTrack));
        }
        Geometry geometry = new Geometry(sides, tracks, perTrack);
        byte[] bytes = new byte[geometry.byteCount()];
        int start = firstTrack * sides * perTrack * SECTOR_BYTES;
        int stored = image.length - HEADER_BYTES;
        System.arraycopy(image, HEADER_BYTES, bytes, start, Math.min(stored, bytes.length - start));
        FloppyDisk disk = new FloppyDisk(geometry, bytes);
        if (stored >= bytes.length - start) {
            return disk;
        }
        if (image[USED_SECTORS_ONLY] == 0) {
            throw new DiskImageException(
                    "the DIM image is cut short: it has " + stored + " of " + (bytes.length - start) + " bytes");
        }
        return spread(disk, stored / SECTOR_BYTES);
    }

    /** The FAT, which is among the first sectors, says where the others belong. */
    private static FloppyDisk spread(FloppyDisk packed, int storedSectors) throws DiskImageException {
        List<Integer> used;
        try {
            used = FatVolume.on(packed).usedSectors();
        } catch (VolumeException e) {
            throw new DiskImageException("the DIM image holds only the sectors in use, but no FAT to place them");
        }
        if (used.size() != storedSectors) {
            throw new DiskImageException("the DIM image is damaged or cut short: it holds " + storedSectors
                    + " sectors, but its FAT uses " + used.size());
        }
        FloppyDisk disk = new FloppyDisk(packed.geometry());
        for (int i = 0; i < used.size(); i++) {
            disk.writeSector(used.get(i), packed.readSector(i));
        }
        return disk.copy();
    }

    public static byte[] encode(FloppyDisk disk) {
        Geometry geometry = disk.geometry();
        ByteBuffer out = ByteBuffer.allocate(HEADER_BYTES + geometry.byteCount())
                .putShort(MAGIC)
                .put(SIDES_LESS_ONE, (byte) (geometry.sides() - 1))
                .put(SECTORS_PER_TRACK, (byte) geometry.sectorsPerTrack())
                .put(LAST_TRACK, (byte) (geometry.tracks() - 1))
                .put(HIGH_DENSITY, (byte) (geometry.sectorsPerTrack() > MOST_DOUBLE_DENSITY_SECTORS ? 1 : 0))
                .put(HEADER_BYTES, disk.bytes())
                .position(BPB);
        for (int word : parameterBlockOf(disk)) {
            out.putShort((short) word);
        }
        return out.array();
    }

    private static int[] parameterBlockOf(FloppyDisk disk) {
        try {
            return FatVolume.on(disk).parameterBlock().words();
        } catch (VolumeException noFileSystem) {
            return new int[0];
        }
    }
}
