package facet.launcher.window;

import facet.hardware.sound.SampleSink;
import java.util.concurrent.TimeUnit;

/**
 * Keeps frames in step with a display whose rate is nearly the ST's, or a multiple. A picture is handed over half a
 * refresh early, and the time at which the display takes it pulls the pace, by less than the speaker can follow.
 */
final class VerticalSync {
    /** A sixteenth of a semitone, and within the limit of the speaker's steering. */
    static final double MOST_PULL = 0.004;

    /** Leaves some pull to find the display's phase with. */
    private static final double MOST_MISMATCH = 0.002;

    private static final int FRAMES_MEASURED = 32;
    private static final int DAMPING = 8;
    private static final double NANOS_PER_SECOND = TimeUnit.SECONDS.toNanos(1);

    private long samples;
    private int frames;
    private double frameNanos;
    private long refreshNanos;

    /** Notes a frame's length in samples. Returns true when {@link #compareWith} is due. */
    boolean measure(long frameSamples) {
        samples += frameSamples;
        if (++frames < FRAMES_MEASURED) {
            return false;
        }
        frameNanos = NANOS_PER_SECOND * samples / frames / SampleSink.RATE;
        samples = 0;
        frames = 0;
        return true;
    }

    /** {@code displayHertz} is 0 for a display that is not to be followed. */
    void compareWith(double displayHertz) {
        double refreshes = displayHertz * frameNanos / NANOS_PER_SECOND;
        boolean fits = Math.rint(refreshes) >= 1 && Math.abs(refreshes / Math.rint(refreshes) - 1) <= MOST_MISMATCH;
        refreshNanos = fits ? (long) (NANOS_PER_SECOND / displayHertz) : 0;
    }

    boolean isLocked() {
        return refreshNanos > 0;
    }

    /** How long before it is due a picture is to be handed over. */
    long leadNanos() {
        return refreshNanos / 2;
    }

    /** How much later all further frames are to be, when the display has taken one that much after it was due. */
    long pull(long lateNanos) {
        long most = isLocked() ? (long) (frameNanos * MOST_PULL) : 0;
        return Math.max(-most, Math.min(lateNanos / DAMPING, most));
    }
}
