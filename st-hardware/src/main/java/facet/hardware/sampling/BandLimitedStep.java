package facet.hardware.sampling;

import facet.hardware.sound.SampleSink;

/** A unit step as it leaves a low-pass filter: a sinc under a Blackman window, integrated. */
final class BandLimitedStep {
    private static final int FILTER_SAMPLES = 32;

    /** How many samples a step changes. */
    static final int LENGTH = FILTER_SAMPLES + 1;

    /** At this length the filter is flat to 16 kHz, and shut by half the sample rate. */
    private static final double CUTOFF = 19_800.0 / SampleSink.RATE;

    private static final int PHASES = 64;

    /** By the step's place between two samples, how far each later sample rises above the one before. */
    private final double[][] rises = new double[PHASES + 1][LENGTH];

    BandLimitedStep() {
        int end = FILTER_SAMPLES * PHASES;
        double[] step = new double[end + 1];
        for (int i = 0; i < end; i++) {
            step[i + 1] = step[i] + impulse((i + 0.5) / PHASES - FILTER_SAMPLES / 2.0);
        }
        for (int phase = 0; phase <= PHASES; phase++) {
            for (int sample = 0; sample < LENGTH; sample++) {
                int from = sample * PHASES - phase;
                rises[phase][sample] = (step[Math.min(from + PHASES, end)] - step[Math.max(from, 0)]) / step[end];
            }
        }
    }

    /** StrictMath gives every host the same samples. */
    private static double impulse(double time) {
        double turn = 2 * Math.PI * time;
        double window =
                0.42 + 0.5 * StrictMath.cos(turn / FILTER_SAMPLES) + 0.08 * StrictMath.cos(2 * turn / FILTER_SAMPLES);
        return window * StrictMath.sin(turn * CUTOFF) / time;
    }

    /** Adds a step that comes {@code fraction} of the way through the sample at {@code index}. */
    void add(double[] differences, int index, double fraction, double height) {
        int phase = (int) (fraction * PHASES);
        double[] early = rises[phase];
        double[] late = rises[phase + 1];
        double lateHeight = height * (fraction * PHASES - phase);
        double earlyHeight = height - lateHeight;
        for (int i = 0; i < LENGTH; i++) {
            differences[index + i] += earlyHeight * early[i] + lateHeight * late[i];
        }
    }
}
