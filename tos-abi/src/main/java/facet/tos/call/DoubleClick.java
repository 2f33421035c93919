package facet.tos.call;

import static facet.math.Limits.clamp;

/** evnt_dclick's speeds. */
public final class DoubleClick {
    public static final int DEFAULT_SPEED = 2;

    private static final int[] MILLIS = {450, 330, 275, 220, 165};

    private DoubleClick() {}

    public static boolean isSpeed(int speed) {
        return speed >= 0 && speed < MILLIS.length;
    }

    /** A number that is no speed counts as the nearest. */
    public static int millis(int speed) {
        return MILLIS[clamp(speed, 0, MILLIS.length - 1)];
    }
}
