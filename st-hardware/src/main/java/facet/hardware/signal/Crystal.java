package facet.hardware.signal;

import static facet.hardware.signal.Scheduler.CYCLES_PER_SECOND;

/** An oscillator of its own. Its ticks are reckoned from power-on, so rounding never adds up to drift. */
public record Crystal(int hertz) {
    /** How many ticks have happened by this CPU cycle. */
    public long ticksAt(long cycle) {
        // Whole seconds are taken out first, or the product would overflow within days.
        return cycle / CYCLES_PER_SECOND * hertz + cycle % CYCLES_PER_SECOND * hertz / CYCLES_PER_SECOND;
    }

    /** The first CPU cycle by which this many ticks have happened. */
    public long cycleOf(long ticks) {
        return ticks / hertz * CYCLES_PER_SECOND + (ticks % hertz * CYCLES_PER_SECOND + hertz - 1) / hertz;
    }
}
