package facet.hardware.floppy;

/** What the bytes that are given to Write Track become on the disk. */
public final class FormatCodes {
    private static final int WRITE_SYNC = 0xF5;
    private static final int WRITE_INDEX_SYNC = 0xF6;
    private static final int WRITE_CRC = 0xF7;
    private static final int INDEX_SYNC = 0xC2;

    private FormatCodes() {}

    /** How many bytes of the track a code fills. */
    public static int width(int code) {
        return code == WRITE_CRC ? Crc.BYTES : 1;
    }

    static Track decode(byte[] codes, Density density) {
        Track track = new Track(density);
        int crc = 0;
        int position = 0;
        for (int i = 0; i < codes.length && position + width(codes[i] & 0xFF) <= track.length(); i++) {
            int code = codes[i] & 0xFF;
            if (code == WRITE_SYNC) {
                track.putSync(position);
                crc = Crc.AFTER_SYNC;
            } else if (code == WRITE_CRC) {
                track.put(position, crc >> 8);
                track.put(position + 1, crc);
                crc = 0;
            } else {
                int value = code == WRITE_INDEX_SYNC ? INDEX_SYNC : code;
                track.put(position, value);
                crc = Crc.add(crc, value);
            }
            position += width(code);
        }
        return track;
    }
}
