package facet.disk;

import static facet.disk.Geometry.SECTOR_BYTES;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The sectors of one disk, in memory, numbered from 0 as {@link Geometry#logicalSector} says. */
public final class FloppyDisk {
    private final List<RecordedTrack> recorded;
    private Geometry geometry;
    private byte[] bytes;
    private long changeCount;
    private long readCount;
    private long savedCount;

    /** A disk of zeros. */
    public FloppyDisk(Geometry geometry) {
        this(geometry, new byte[geometry.byteCount()]);
    }

    /** A disk that holds a copy of {@code bytes}, which must be exactly its size. */
    public FloppyDisk(Geometry geometry, byte[] bytes) {
        this(geometry, bytes, List.of());
    }

    /** An original disk, whose ordinary sectors are in {@code bytes} too. */
    public FloppyDisk(Geometry geometry, byte[] bytes, List<RecordedTrack> recorded) {
        if (bytes.length != geometry.byteCount()) {
            throw new IllegalArgumentException(bytes.length + " bytes do not make a disk of " + geometry);
        }
        this.geometry = geometry;
        this.bytes = bytes.clone();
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
        int start = startOf(logical);
        return Arrays.copyOfRange(bytes, start, start + SECTOR_BYTES);
    }

    public void writeSector(int logical, byte[] sector) {
        if (sector.length != SECTOR_BYTES) {
            throw new IllegalArgumentException("a sector has " + SECTOR_BYTES + " bytes, not " + sector.length);
        }
        int start = startOf(logical);
        changeCount += Arrays.equals(bytes, start, start + SECTOR_BYTES, sector, 0, SECTOR_BYTES) ? 0 : 1;
        System.arraycopy(sector, 0, bytes, start, SECTOR_BYTES);
    }

    /** Changes the geometry, as formatting can. Sectors keep their side, track and number; new ones hold zeros. */
    public void reshape(Geometry shape) {
        if (shape.equals(geometry)) {
            return;
        }
        byte[] reshaped = new byte[shape.byteCount()];
        int trackBytes = Math.min(shape.sectorsPerTrack(), geometry.sectorsPerTrack()) * SECTOR_BYTES;
        for (int track = 0; track < Math.min(shape.tracks(), geometry.tracks()); track++) {
            for (int side = 0; side < Math.min(shape.sides(), geometry.sides()); side++) {
                int to = shape.logicalSector(track, side, 1) * SECTOR_BYTES;
                System.arraycopy(bytes, startOf(geometry.logicalSector(track, side, 1)), reshaped, to, trackBytes);
            }
        }
        geometry = shape;
        bytes = reshaped;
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
        return geometry.equals(other.geometry) && Arrays.equals(bytes, other.bytes);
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
        return new FloppyDisk(geometry, bytes, recorded);
    }

    /** A copy of all sectors in order. */
    public byte[] bytes() {
        return bytes.clone();
    }

    private int startOf(int logical) {
        return Objects.checkIndex(logical, sectorCount()) * SECTOR_BYTES;
    }
}
