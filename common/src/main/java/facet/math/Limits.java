package facet.math;

/** Keeps numbers in range. */
public final class Limits {
    private Limits() {}

    /** If the limits cross, {@code lowest} wins. */
    public static int clamp(int value, int lowest, int highest) {
        return Math.max(lowest, Math.min(value, highest));
    }
}
