package facet.launcher.audio;

/**
 * Holds a queue at its length although the device's clock is not the host's: a critically damped controller, too slow
 * for its changes of pitch to be heard.
 */
final class Steering {
    /** The device takes whole blocks, so single readings jump about. */
    private static final double SMOOTHING_SECONDS = 0.4;

    private static final double CORRECTION_SECONDS = 2;
    private static final double LEARNING_SECONDS = 4 * CORRECTION_SECONDS;

    /** A twelfth of a semitone, and far more than two crystals differ by. */
    private static final double LIMIT = 0.005;

    private double smoothedExcess;

    /** How much slower than it claims the device has been found to run. */
    private double drift;

    /** The speed to play at, given how much too long the queue is and the time since the last call, in seconds. */
    double speed(double excess, double elapsed) {
        smoothedExcess += (excess - smoothedExcess) * Math.min(1, elapsed / SMOOTHING_SECONDS);
        double correction = smoothedExcess / CORRECTION_SECONDS;
        drift = limited(drift + correction * elapsed / LEARNING_SECONDS);
        return 1 + limited(drift + correction);
    }

    private static double limited(double change) {
        return Math.max(-LIMIT, Math.min(LIMIT, change));
    }
}
