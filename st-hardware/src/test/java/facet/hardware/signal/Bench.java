package facet.hardware.signal;

import facet.m68k.Clock;
import facet.state.State;
import facet.state.Stateful;

/** Time for a chip under test, with a CPU that does nothing. */
public final class Bench implements Stateful {
    /** A PAL ST's. */
    public static final long CPU_HZ = 8_021_247;

    public final Clock clock = new Clock();
    public final Scheduler scheduler = new Scheduler(clock);

    public void runUntil(long cycle) {
        scheduler.runUntil(cycle, () -> clock.advance(clock.deadline() - clock.now()));
    }

    public void run(long cycles) {
        runUntil(clock.now() + cycles);
    }

    public boolean hasEvent() {
        return clock.deadline() != Scheduler.NEVER;
    }

    @Override
    public void exchange(State state) {
        state.part("clock", clock);
        state.part("scheduler", scheduler);
    }
}
