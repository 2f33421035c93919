package facet.gem.bios;

/** What the disk calls return when they fail, under Atari's names. */
public final class DiskError {
    /** The drive is not ready. */
    public static final int EDRVNR = -2;

    /** The disk is write-protected. */
    public static final int EWRPRO = -13;

    static final int E_CRC = -4;

    /** The sector is not found. */
    static final int ESECNF = -8;

    /** The disk has been changed. */
    static final int E_CHNG = -14;

    /** The device is unknown. */
    static final int EUNDEV = -15;

    /** Formatting has left bad sectors. */
    static final int EBADSF = -16;

    private DiskError() {}

    /** Whether etv_critic is told of this result of Rwabs. */
    static boolean isCritical(int result) {
        return result < 0 && result != EUNDEV && result != E_CHNG;
    }
}
