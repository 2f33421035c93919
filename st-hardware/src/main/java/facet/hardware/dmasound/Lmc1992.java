package facet.hardware.dmasound;

import facet.state.State;
import facet.state.Stateful;

/** The settings of the STE's volume and tone control. It has no reset, and powers up here flat and at full volume. */
final class Lmc1992 implements Stateful {
    /** The functions that a command can have. */
    static final int INPUT = 0;

    static final int BASS = 1;
    static final int TREBLE = 2;
    static final int VOLUME = 3;
    static final int RIGHT = 4;
    static final int LEFT = 5;

    /** A message is two bits of address and, at its end, three of function and six of value. */
    private static final int SHORTEST_MESSAGE = 11;

    private static final int ADDRESS = 0b10;
    private static final int VALUE_BITS = 6;

    /** The only input to which the YM2149 is wired. */
    private static final int WITH_PSG = 1;

    private static final int DECIBELS_PER_STEP = 2;

    /** By function: the bits that count, the highest value that differs from the one before, and the one for 0 dB. */
    private static final int[] BITS = {0x03, 0x0F, 0x0F, 0x3F, 0x1F, 0x1F};

    private static final int[] HIGHEST = {3, 12, 12, 40, 20, 20};
    private static final int[] FLAT = {WITH_PSG, 6, 6, 40, 20, 20};

    private final int[] values = FLAT.clone();
    private final Runnable beforeChange;

    Lmc1992(Runnable beforeChange) {
        this.beforeChange = beforeChange;
    }

    /** Takes a message of that many bits. */
    void receive(int message, int length) {
        int function = message >> VALUE_BITS & 7;
        if (length >= SHORTEST_MESSAGE && message >> (length - 2) == ADDRESS && function < values.length) {
            beforeChange.run();
            values[function] = Math.min(message & BITS[function], HIGHEST[function]);
        }
    }

    boolean mixesPsg() {
        return values[INPUT] == WITH_PSG;
    }

    /** The factor by which that function multiplies an amplitude. */
    double gain(int function) {
        return StrictMath.pow(10, (values[function] - FLAT[function]) * DECIBELS_PER_STEP / 20.0);
    }

    @Override
    public void exchange(State state) {
        state.ints("values", values);
    }
}
