package facet.hardware.mfp;

import facet.state.State;
import facet.state.Stateful;

/** The eight general-purpose lines, the two timer inputs that share their edge bits, and the edge detectors. */
final class Port implements Stateful {
    /** The lines whose edge bits and channels also serve TAI and TBI. */
    static final int TIMER_A_LINE = 4;

    static final int TIMER_B_LINE = 3;

    private static final int ALL_HIGH = 0xFF;
    private static final Channel[] CHANNELS = {
        Channel.GPIP0, Channel.GPIP1, Channel.GPIP2, Channel.GPIP3,
        Channel.GPIP4, Channel.GPIP5, Channel.GPIP6, Channel.GPIP7
    };

    private final InterruptController interrupts;
    private final Timer timerA;
    private final Timer timerB;

    private int pins = ALL_HIGH;
    private int timerPins = ALL_HIGH;
    private int output;
    private int direction;
    private int activeEdge;

    /** What each edge detector last saw: its line XOR its edge bit. A fall is an interrupt. */
    private int detected = ALL_HIGH;

    Port(InterruptController interrupts, Timer timerA, Timer timerB) {
        this.interrupts = interrupts;
        this.timerA = timerA;
        this.timerB = timerB;
    }

    void reset() {
        output = 0;
        direction = 0;
        activeEdge = 0;
    }

    void setPin(int line, boolean high) {
        pins = withBit(pins, line, high);
    }

    void setTimerPin(int line, boolean high) {
        timerPins = withBit(timerPins, line, high);
    }

    int data() {
        return (output & direction) | (pins & ~direction);
    }

    void writeData(int value) {
        output = value;
    }

    int direction() {
        return direction;
    }

    void writeDirection(int value) {
        direction = value;
    }

    int activeEdge() {
        return activeEdge;
    }

    void writeActiveEdge(int value) {
        activeEdge = value;
    }

    /** Acts on what has changed. As on the chip, changing an edge bit or a timer's mode can itself make an edge. */
    void detectEdges() {
        int seen = data() ^ activeEdge;
        seen = feedTimer(timerA, TIMER_A_LINE, seen);
        seen = feedTimer(timerB, TIMER_B_LINE, seen);
        for (int fallen = detected & ~seen; fallen != 0; fallen &= fallen - 1) {
            interrupts.raise(CHANNELS[Integer.numberOfTrailingZeros(fallen)]);
        }
        detected = seen;
    }

    /** A timer that measures a pulse takes over its line's channel, to interrupt when the pulse ends. */
    private int feedTimer(Timer timer, int line, int seen) {
        boolean active = ((timerPins ^ activeEdge) >> line & 1) == 0;
        timer.setInputActive(active);
        return timer.measuresPulse() ? withBit(seen, line, active) : seen;
    }

    private static int withBit(int bits, int bit, boolean set) {
        return set ? bits | 1 << bit : bits & ~(1 << bit);
    }

    @Override
    public void exchange(State state) {
        pins = state.int32("pins", pins);
        timerPins = state.int32("timer-pins", timerPins);
        output = state.int32("output", output);
        direction = state.int32("direction", direction);
        activeEdge = state.int32("active-edge", activeEdge);
        detected = state.int32("detected", detected);
    }
}
