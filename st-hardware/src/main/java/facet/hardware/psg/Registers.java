package facet.hardware.psg;

import facet.state.State;
import facet.state.Stateful;

/** The sixteen registers, and what their bits mean. Channels A, B and C are 0, 1 and 2. */
final class Registers implements Stateful {
    static final int COUNT = 16;
    static final int CHANNELS = 3;

    /** The three tone periods come first. Like the envelope's, each is a fine register and then a rough one. */
    static final int NOISE_PERIOD = 6;

    static final int MIXER = 7;
    static final int LEVEL_A = 8;
    static final int ENVELOPE_PERIOD = 11;
    static final int ENVELOPE_SHAPE = 13;
    static final int PORT_A = 14;
    static final int PORT_B = 15;

    private static final int[] BITS = {
        0xFF, 0x0F, 0xFF, 0x0F, 0xFF, 0x0F, 0x1F, 0xFF, 0x1F, 0x1F, 0x1F, 0xFF, 0xFF, 0x0F, 0xFF, 0xFF
    };

    private static final int TONE_A_OFF = 0x01;
    private static final int NOISE_A_OFF = 0x08;
    private static final int PORT_A_OUTPUT = 0x40;
    private static final int ENVELOPE_MODE = 0x10;
    private static final int PULLED_UP = 0xFF;

    private final int[] values = new int[COUNT];

    /** Port B reads as its pins. Port A drives only inputs on an ST, and reads as it was written, as on Hatari. */
    int read(int number) {
        return number == PORT_B ? pins(PORT_B) : values[number];
    }

    /** A port's pins are pulled up while it is an input. */
    int pins(int port) {
        return (values[MIXER] & PORT_A_OUTPUT << (port - PORT_A)) == 0 ? PULLED_UP : values[port];
    }

    void write(int number, int value) {
        values[number] = value & BITS[number];
    }

    int tonePeriod(int channel) {
        return period(2 * channel);
    }

    int noisePeriod() {
        return Math.max(1, values[NOISE_PERIOD]);
    }

    int envelopePeriod() {
        return period(ENVELOPE_PERIOD);
    }

    /** A period of 0 acts as 1. */
    private int period(int fine) {
        return Math.max(1, values[fine + 1] << Byte.SIZE | values[fine]);
    }

    boolean hasTone(int channel) {
        return (values[MIXER] & TONE_A_OFF << channel) == 0;
    }

    boolean hasNoise(int channel) {
        return (values[MIXER] & NOISE_A_OFF << channel) == 0;
    }

    boolean followsEnvelope(int channel) {
        return (values[LEVEL_A + channel] & ENVELOPE_MODE) != 0;
    }

    /** From 0 to 15. */
    int fixedLevel(int channel) {
        return values[LEVEL_A + channel] & ~ENVELOPE_MODE;
    }

    int envelopeShape() {
        return values[ENVELOPE_SHAPE];
    }

    @Override
    public void exchange(State state) {
        state.ints("values", values);
    }
}
