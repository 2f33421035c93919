package facet.hardware.signal;

import facet.m68k.Clock;
import facet.state.State;
import facet.state.Stateful;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Keeps the clock's deadline at the next event, and delivers events in order. Nothing ticks: a chip sets its {@link
 * Alarm} only for a change that could be noticed without touching it, and otherwise catches up when it is touched.
 */
public final class Scheduler implements Stateful {
    /** The CPU clock of a PAL machine: a quarter of its 32.084988 MHz crystal. */
    public static final int CYCLES_PER_SECOND = 8_021_247;

    public static final long NEVER = Long.MAX_VALUE;

    private final Clock clock;
    private final List<Alarm> alarms = new ArrayList<>();
    private long nextDue = NEVER;
    private long endOfRun = NEVER;
    private long delivering = NEVER;

    public Scheduler(Clock clock) {
        this.clock = clock;
        plan();
    }

    /** Gives a slot to the chip that {@code event} belongs to. */
    public Alarm claim(Slot slot, Runnable event) {
        for (Alarm alarm : alarms) {
            if (alarm.slot == slot) {
                throw new IllegalStateException(slot + " is already claimed");
            }
        }
        Alarm alarm = new Alarm(slot, event);
        alarms.add(alarm);
        alarms.sort(Comparator.comparing(each -> each.slot));
        return alarm;
    }

    /** The chips' time. Events wait for the CPU's instruction to end, so during one this is the cycle it was due. */
    public long now() {
        return Math.min(delivering, clock.now());
    }

    /** Alternates between events and {@code cpu}, which runs up to the clock's deadline, until {@code end}. */
    public void runUntil(long end, Runnable cpu) {
        endOfRun = end;
        plan();
        while (clock.now() < end) {
            cpu.run();
            deliverDue();
        }
        endOfRun = NEVER;
        plan();
    }

    /** Delivers every event up to the present. This must come before any access to a chip. */
    public void deliverDue() {
        while (nextDue <= clock.now()) {
            Alarm alarm = firstDue();
            delivering = alarm.due;
            alarm.set(NEVER);
            alarm.event.run();
            delivering = NEVER;
        }
    }

    private Alarm firstDue() {
        int index = 0;
        while (alarms.get(index).due != nextDue) {
            index++;
        }
        return alarms.get(index);
    }

    private void plan() {
        nextDue = NEVER;
        for (Alarm alarm : alarms) {
            nextDue = Math.min(nextDue, alarm.due);
        }
        clock.setDeadline(Math.min(nextDue, endOfRun));
    }

    @Override
    public void exchange(State state) {
        for (Alarm alarm : alarms) {
            alarm.due = state.int64(alarm.due);
        }
        if (state.restoring()) {
            plan();
        }
    }

    /** One slot's event. It happens once each time that it is set. */
    public final class Alarm {
        private final Slot slot;
        private final Runnable event;
        private long due = NEVER;

        private Alarm(Slot slot, Runnable event) {
            this.slot = slot;
            this.event = event;
        }

        /** Replaces any earlier setting; {@link #NEVER} cancels it. */
        public void set(long cycle) {
            if (cycle != due) {
                due = cycle;
                plan();
            }
        }

        public boolean isSet() {
            return due != NEVER;
        }
    }
}
