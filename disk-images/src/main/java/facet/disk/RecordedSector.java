package facet.disk;

/**
 * A sector as a controller once read it from an original disk, faults and all. Nobody changes the arrays.
 *
 * @param position of its ID field, in bytes from the index
 * @param id the ID field: track, side, sector, length code and check word
 * @param data empty if no data field follows
 * @param steadyBits a mask of the bits that read the same each time; empty if all do
 * @param microseconds how long the data took to read; 0 for the usual time
 */
@SuppressWarnings("ArrayRecordComponent")
public record RecordedSector(
        int position,
        byte[] id,
        boolean idIntact,
        byte[] data,
        boolean dataIntact,
        boolean deleted,
        byte[] steadyBits,
        int microseconds) {
    public static final int ID_BYTES = 6;

    private static final int SMALLEST = 128;
    private static final int LENGTH_CODE_BITS = 3;

    /** The length that an ID field gives its sector. */
    public static int lengthOf(byte[] id) {
        return SMALLEST << (id[3] & LENGTH_CODE_BITS);
    }

    public int track() {
        return Byte.toUnsignedInt(id[0]);
    }

    public int number() {
        return Byte.toUnsignedInt(id[2]);
    }

    /** Whether a plain image has a place for its data. */
    public boolean isOrdinary(int cylinder) {
        return idIntact && track() == cylinder && data.length == Geometry.SECTOR_BYTES && number() >= 1;
    }
}
