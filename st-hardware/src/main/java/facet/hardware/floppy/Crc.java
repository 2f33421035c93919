package facet.hardware.floppy;

/** The check word of a disk's fields: x^16 + x^12 + x^5 + 1, preset to ones. */
final class Crc {
    static final int BYTES = 2;

    /** Every field begins with three sync bytes, which count. */
    static final int AFTER_SYNC = add(add(add(0xFFFF, Track.SYNC), Track.SYNC), Track.SYNC);

    private Crc() {}

    /** A field followed by its own check word comes to zero. */
    static int add(int crc, int value) {
        int feedback = (crc >> 8 ^ value) & 0xFF;
        feedback ^= feedback >> 4;
        return (crc << 8 ^ feedback << 12 ^ feedback << 5 ^ feedback) & 0xFFFF;
    }
}
