package facet.disk;

import static facet.disk.Geometry.SECTOR_BYTES;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** The sectors of one disk, in memory, numbered from 0 as {@link Geometry#logicalSector} says. */
public final class FloppyDisk {
    private static final byte[] ZEROS = new byte[SECTOR_BYTES];

    private final List<RecordedTrack> recorded;
    private Geometry geometry;

    /** Null for a sector of zeros. A write replaces its sector's array, so copies of a disk share the others. */
    private byte[] @Nullable [] sectors;

    private long changeCount;
    private long readCount;
    private long savedCount;

    /** A disk of zeros. */
    public FloppyDisk(Geometry geometry) {
        this(geometry, new byte[geometry.sectorCount()][], List.of());
    }

    /** A disk that holds a copy of {@code bytes}, which must be exactly its size. */
    public FloppyDisk(Geometry geometry, byte[] bytes) {
        this(geometry, bytes, List.of());
    }

    /** An original disk, whose ordinary sectors are in {@code bytes} too. */
    public FloppyDisk(Geometry geometry, byte[] bytes, List<RecordedTrack> recorded) {
        this(geometry, new byte[geometry.sectorCount()][], recorded);
        if (bytes.length != geometry.byteCount()) {
            throw new IllegalArgumentException(bytes.length + " bytes do not make a disk of " + geometry);
        }
        for (int logical = 0; logical < sectors.length; logical++) {
            sectors[logical] = toKeep(bytes, logical * SECTOR_BYTES);
        }
    }

    private FloppyDisk(Geometry geometry, byte[] @Nullable [] sectors, List<RecordedTrack> recorded) {
        this.geometry = geometry;
        this.sectors = sectors;
        this.recorded = List.copyOf(recorded);
    }

    /** What an STX image knows of tracks beyond their ordinary sectors. Writes do not change it. */
    public List<RecordedTrack> recordedTracks() {
        return recorded;
    }

    public Geometry geometry() {
        return geometry;
    }

    public int sectorCount() {
        return geometry.sectorCount();
    }

    public byte[] readSector(int logical) {
        readCount++;
        return sectorAt(logical).clone();
    }

    public void writeSector(int logical, byte[] sector) {
        if (sector.length != SECTOR_BYTES) {
            throw new IllegalArgumentException("a sector has " + SECTOR_BYTES + " bytes, not " + sector.length);
        }
        if (!Arrays.equals(sectorAt(logical), sector)) {
            sectors[logical] = toKeep(sector, 0);
            changeCount++;
        }
    }

    /** Changes the geometry, as formatting can. Sectors keep their side, track and number; new ones hold zeros. */
    public void reshape(Geometry shape) {
        if (shape.equals(geometry)) {
            return;
        }
        byte[] @Nullable [] reshaped = new byte[shape.sectorCount()][];
        int kept = Math.min(shape.sectorsPerTrack(), geometry.sectorsPerTrack());
        for (int track = 0; track < Math.min(shape.tracks(), geometry.tracks()); track++) {
            for (int side = 0; side < Math.min(shape.sides(), geometry.sides()); side++) {
                int to = shape.logicalSector(track, side, 1);
                System.arraycopy(sectors, geometry.logicalSector(track, side, 1), reshaped, to, kept);
            }
        }
        geometry = shape;
        sectors = reshaped;
        changeCount++;
    }

    /** Makes this disk like the other. */
    public void writeAll(FloppyDisk other) {
        reshape(other.geometry);
        for (int sector = 0; sector < sectorCount(); sector++) {
            writeSector(sector, other.readSector(sector));
        }
    }

    public boolean holdsSameAs(FloppyDisk other) {
        return geometry.equals(other.geometry) && Arrays.deepEquals(sectors, other.sectors);
    }

    /** Whether a write has changed a byte since this disk was made or last {@linkplain #markSaved saved}. */
    public boolean isModified() {
        return changeCount != savedCount;
    }

    /** Grows with each write that changes a byte. */
    public long changeCount() {
        return changeCount;
    }

    /** Grows with each sector that is read. */
    public long readCount() {
        return readCount;
    }

    public void markSaved() {
        savedCount = changeCount;
    }

    /** An independent, unmodified disk with the same contents. */
    public FloppyDisk copy() {
        return new FloppyDisk(geometry, sectors.clone(), recorded);
    }

    /** A copy of all sectors in order. */
    public byte[] bytes() {
        byte[] bytes = new byte[geometry.byteCount()];
        for (int logical = 0; logical < sectors.length; logical++) {
            byte[] sector = sectors[logical];
            if (sector != null) {
                System.arraycopy(sector, 0, bytes, logical * SECTOR_BYTES, SECTOR_BYTES);
            }
        }
        return bytes;
    }

    /** Of {@link #bytes}. */
    public long crc32() {
        CRC32 checksum = new CRC32();
        for (int logical = 0; logical < sectors.length; logical++) {
            checksum.update(sectorAt(logical));
        }
        return checksum.getValue();
    }

    private byte[] sectorAt(int logical) {
        return Objects.requireNonNullElse(sectors[Objects.checkIndex(logical, sectors.length)], ZEROS);
    }

    private static byte @Nullable [] toKeep(byte[] bytes, int start) {
        int end = start + SECTOR_BYTES;
        return Arrays.equals(bytes, start, end, ZEROS, 0, SECTOR_BYTES) ? null : Arrays.copyOfRange(bytes, start, end);
    }
}
