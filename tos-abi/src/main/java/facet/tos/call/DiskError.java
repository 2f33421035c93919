package facet.tos.call;

/** What the disk calls return when they fail, under Atari's names. */
public final class DiskError {
    /** The drive is not ready. */
    public static final int EDRVNR = -2;

    /** The disk is write-protected. */
    public static final int EWRPRO = -13;

    public static final int E_CRC = -4;

    /** The sector is not found. */
    public static final int ESECNF = -8;

    /** The disk has been changed. */
    public static final int E_CHNG = -14;

    /** The device is unknown. */
    public static final int EUNDEV = -15;

    /** Formatting has left bad sectors. */
    public static final int EBADSF = -16;

    private DiskError() {}

    /** Whether etv_critic is told of this result of Rwabs. */
    public static boolean isCritical(int result) {
        return result < 0 && result != EUNDEV && result != E_CHNG;
    }
}
