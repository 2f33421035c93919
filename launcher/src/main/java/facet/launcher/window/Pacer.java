package facet.launcher.window;

import java.util.concurrent.TimeUnit;

/**
 * Ties emulated time to the host's. Each deadline is counted from one fixed origin, so a late wake-up is made up by the
 * next frame and errors never add up.
 */
final class Pacer {
    /** Any further behind is a stall: the lost time is written off, not raced through. */
    static final long MAX_LAG_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    private static final long NANOS_PER_SECOND = TimeUnit.SECONDS.toNanos(1);

    private final long ticksPerSecond;
    private boolean started;
    /** The host time at which the machine would have been switched on, had it never stalled. */
    private long origin;

    Pacer(long ticksPerSecond) {
        this.ticksPerSecond = ticksPerSecond;
    }

    /** How long the host must wait until so many {@code ticks} have passed on a real ST; negative if it is late. */
    long nanosAhead(long ticks, long hostNanos) {
        long emulated = toNanos(ticks);
        long ahead = origin + emulated - hostNanos;
        if (started && ahead >= -MAX_LAG_NANOS) {
            return ahead;
        }
        started = true;
        origin = hostNanos - emulated;
        return 0;
    }

    /** Makes every deadline from now on that much later. */
    void postpone(long nanos) {
        origin += nanos;
    }

    /** Whole seconds are split off, since ticks times a billion overflows in a long run. */
    private long toNanos(long ticks) {
        return ticks / ticksPerSecond * NANOS_PER_SECOND + ticks % ticksPerSecond * NANOS_PER_SECOND / ticksPerSecond;
    }
}
