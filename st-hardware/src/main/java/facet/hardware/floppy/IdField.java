package facet.hardware.floppy;

/**
 * The label that precedes a sector.
 *
 * @param position of its first byte on the track, just after the address mark
 * @param intact whether its check word is right
 */
public record IdField(int position, int track, int sector, int sectorBytes, boolean intact) {
    /** Track, side, sector, length code and check word. */
    public static final int BYTES = 6;

    /** The position just after the check word. */
    public int end() {
        return position + BYTES;
    }
}
