package facet.hardware.floppy;

/**
 * A sector's contents on a track.
 *
 * @param position of the first byte, just after the address mark
 * @param deleted whether that is the "deleted data" mark
 * @param intact whether the check word is right
 * @param cyclesPerByte how fast it passes, which a protection may vary
 */
public record DataField(int position, boolean deleted, boolean intact, int cyclesPerByte) {
    public static final int CRC_BYTES = Crc.BYTES;
}
