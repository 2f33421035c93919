package facet.hardware.psg;

import facet.state.State;
import facet.state.Stateful;

/**
 * A counter that gives a pulse, and starts again, whenever it has reached its period. It changes only when it is
 * programmed: where it stands at a later tick is worked out, so listening to it leaves no trace.
 */
final class Divider implements Stateful {
    private int period = 1;

    /** The tick at which the counter held {@link #count} and had given {@link #pulses}. */
    private long origin;

    private int count;
    private long pulses;

    void restart(long tick) {
        origin = tick;
        count = 0;
        pulses = 0;
    }

    /** The counter runs on; if it is already past the new period, the next tick gives a pulse. */
    void setPeriod(long tick, int ticks) {
        long first = firstPulse();
        pulses = pulsesBy(tick);
        count = (int) (tick < first ? count + tick - origin : (tick - first) % period);
        origin = tick;
        period = ticks;
    }

    long pulsesBy(long tick) {
        long first = firstPulse();
        return tick < first ? pulses : pulses + 1 + (tick - first) / period;
    }

    long nextPulseAfter(long tick) {
        long first = firstPulse();
        return tick < first ? first : tick + period - (tick - first) % period;
    }

    private long firstPulse() {
        return origin + Math.max(1, period - count);
    }

    @Override
    public void exchange(State state) {
        period = state.int32("period", period);
        origin = state.int64("origin", origin);
        count = state.int32("count", count);
        pulses = state.int64("pulses", pulses);
    }
}
