package facet.hardware.mfp;

import facet.state.State;
import facet.state.Stateful;

/** One of the four timers: a prescaler and an 8-bit down counter, in which 0 stands for 256. */
final class Timer implements Stateful {
    private static final int STOPPED = 0;
    private static final int EVENT_COUNT = 8;
    private static final int PRESCALE_BITS = 7;
    private static final int[] PRESCALE = {0, 4, 10, 16, 50, 64, 100, 200};
    private static final int FULL_COUNT = 256;

    private final InterruptController interrupts;
    private final Channel channel;

    private int mode = STOPPED;
    private int reload = FULL_COUNT;
    private int count = FULL_COUNT;
    private int ticksInPrescaler;
    private boolean inputActive;

    Timer(InterruptController interrupts, Channel channel) {
        this.interrupts = interrupts;
        this.channel = channel;
    }

    /** Whether a timer in this mode looks at its auxiliary input. */
    static boolean usesInput(int mode) {
        return mode >= EVENT_COUNT;
    }

    int mode() {
        return mode;
    }

    /**
     * 0 stops, 1 to 7 delay, 8 counts events, and 9 to 15 measure a pulse. A tick that is under way does not count, or
     * the time-out would come early.
     */
    void setMode(int value, boolean tickUnderWay) {
        // Timers C and D share a register, so rewriting a timer's own mode must not disturb it.
        if (value != mode) {
            mode = value;
            ticksInPrescaler = tickUnderWay ? -1 : 0;
        }
    }

    boolean measuresPulse() {
        return mode > EVENT_COUNT;
    }

    int readData() {
        return count & 0xFF;
    }

    void writeData(int value) {
        reload = value == 0 ? FULL_COUNT : value;
        if (mode == STOPPED) {
            count = reload;
        }
    }

    /** Whether the auxiliary input is at the level that its edge bit selects. */
    void setInputActive(boolean active) {
        if (mode == EVENT_COUNT && active && !inputActive) {
            countDown(1);
        }
        inputActive = active;
    }

    /** Returns the number of time-outs, at each of which the timer's output pin toggles. */
    long advance(long ticks) {
        if (!isClocked()) {
            return 0;
        }
        long total = ticksInPrescaler + ticks;
        long pulses = total / prescale();
        ticksInPrescaler = (int) (total - pulses * prescale());
        return countDown(pulses);
    }

    /** Whether time alone will make this timer assert IRQ. */
    boolean willInterrupt() {
        return isClocked() && interrupts.awaits(channel);
    }

    /** How long it is until this many time-outs have happened. */
    long ticksTo(int timeOuts) {
        return (count + (timeOuts - 1L) * reload) * prescale() - ticksInPrescaler;
    }

    private long countDown(long pulses) {
        if (pulses < count) {
            count -= (int) pulses;
            return 0;
        }
        long beyond = pulses - count;
        count = reload - (int) (beyond % reload);
        interrupts.raise(channel);
        return 1 + beyond / reload;
    }

    boolean isClocked() {
        return prescale() != 0 && (inputActive || !measuresPulse());
    }

    private int prescale() {
        return PRESCALE[mode & PRESCALE_BITS];
    }

    @Override
    public void exchange(State state) {
        mode = state.int32("mode", mode);
        reload = state.int32("reload", reload);
        count = state.int32("count", count);
        ticksInPrescaler = state.int32("ticks-in-prescaler", ticksInPrescaler);
        inputActive = state.bool("input-active", inputActive);
    }
}
