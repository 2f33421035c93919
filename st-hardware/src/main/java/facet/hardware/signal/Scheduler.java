package facet.hardware.signal;

import facet.m68k.Clock;
import facet.state.Ids;
import facet.state.State;
import facet.state.Stateful;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the clock's deadline at the next event, and delivers events in order. Nothing ticks: a chip sets its {@link
 * Alarm} only for a change that could be noticed without touching it, and otherwise catches up when it is touched.
 */
public final class Scheduler implements Stateful {
    /** The CPU clock of a PAL machine: a quarter of its 32.084988 MHz crystal. */
    public static final int CYCLES_PER_SECOND = 8_021_247;

    public static final long NEVER = Long.MAX_VALUE;

    /** Far more than can fall due during any instruction. Only a damaged snapshot gets there. */
    private static final int MOST_EVENTS_AT_ONCE = 10_000_000;

    private final Clock clock;

    /** By slot: when each alarm is due, and its event if the slot is claimed. */
    private final long[] due = new long[Slot.values().length];

    private final @Nullable Runnable[] events = new Runnable[due.length];

    private long nextDue = NEVER;
    private long endOfRun = NEVER;
    private long delivering = NEVER;

    public Scheduler(Clock clock) {
        this.clock = clock;
        Arrays.fill(due, NEVER);
        plan();
    }

    /** Gives a slot to the chip that {@code event} belongs to. */
    public Alarm claim(Slot slot, Runnable event) {
        if (events[slot.ordinal()] != null) {
            throw new IllegalStateException(slot + " is already claimed");
        }
        events[slot.ordinal()] = event;
        return new Alarm(slot.ordinal());
    }

    /** The chips' time. Events wait for the CPU's instruction to end, so during one this is the cycle it was due. */
    public long now() {
        return delivering != NEVER ? delivering : clock.now();
    }

    /**
     * Moves the chips' time on within an event, unless another event comes first. It may pass the clock, so this is
     * only for a chip that keeps the CPU off the bus until then.
     */
    public boolean proceedTo(long cycle) {
        if (cycle >= nextDue && cycle > delivering) {
            return false;
        }
        delivering = cycle;
        return true;
    }

    /** Alternates between events and {@code cpu}, which runs up to the clock's deadline, until {@code end}. */
    public void runUntil(long end, Runnable cpu) {
        endOfRun = end;
        plan();
        while (clock.now() < endOfRun) {
            cpu.run();
            deliverDue();
        }
        endOfRun = NEVER;
        plan();
    }

    /** From an event: makes {@link #runUntil} return once the CPU's instruction has ended. */
    public void endRun() {
        endOfRun = Math.min(endOfRun, now());
        plan();
    }

    /** Delivers every event up to the present. It must precede any access to a chip. In an event it does nothing. */
    public void deliverDue() {
        for (int delivered = 0; nextDue <= clock.now() && delivering == NEVER; delivered++) {
            if (delivered == MOST_EVENTS_AT_ONCE) {
                throw new IllegalStateException("the chips never catch up with the clock");
            }
            int slot = 0;
            while (due[slot] != nextDue) {
                slot++;
            }
            delivering = nextDue;
            due[slot] = NEVER;
            plan();
            Objects.requireNonNull(events[slot]).run();
            delivering = NEVER;
        }
    }

    private void plan() {
        long first = NEVER;
        for (long cycle : due) {
            first = Math.min(first, cycle);
        }
        setNextDue(first);
    }

    private void setNextDue(long cycle) {
        nextDue = cycle;
        clock.setDeadline(Math.min(cycle, endOfRun));
    }

    @Override
    public void exchange(State state) {
        for (Slot slot : Slot.values()) {
            due[slot.ordinal()] = state.int64(Ids.of(slot), due[slot.ordinal()]);
        }
        if (state.restoring()) {
            delivering = NEVER;
            plan();
        }
    }

    /** One slot's event. It happens once each time that it is set. */
    public final class Alarm {
        private final int slot;

        private Alarm(int slot) {
            this.slot = slot;
        }

        /** Replaces any earlier setting; {@link #NEVER} cancels it. */
        public void set(long cycle) {
            long before = due[slot];
            due[slot] = cycle;
            if (cycle < nextDue) {
                setNextDue(cycle);
            } else if (before == nextDue && cycle != before) {
                plan();
            }
        }

        /** {@link #NEVER} if it is not set. */
        public long due() {
            return due[slot];
        }

        public boolean isSet() {
            return due[slot] != NEVER;
        }
    }
}
