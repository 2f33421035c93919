package facet.hardware.sampling;

import facet.hardware.signal.Crystal;
import facet.hardware.sound.SampleSink;
import java.util.Arrays;

/** Samples a level that changes in steps, leaving out its DC part and all that is too high for the sample rate. */
public final class Sampler {
    /** Steps are placed to this part of a sample. */
    private static final int SUBSAMPLES = 4096;

    private static final Crystal SUBSAMPLE_CLOCK = new Crystal(SampleSink.RATE * SUBSAMPLES);
    private static final int BLOCK = 2048;

    /** Once DC is removed a level of 1 can swing either way, and the filter's ringing needs room above that. */
    private static final double GAIN = 0.8 * Short.MAX_VALUE;

    private static final double HIGH_PASS_HERTZ = 10;
    private static final double LEAK = 1 - 2 * Math.PI * HIGH_PASS_HERTZ / SampleSink.RATE;

    /** Far below one bit. Decaying further would reach subnormal numbers, which are slow. */
    private static final double SILENT = 1e-9;

    private final BandLimitedStep step = new BandLimitedStep();
    private final double[] differences = new double[BLOCK + BandLimitedStep.LENGTH];
    private final short[] samples = new short[BLOCK];
    private final SampleSink sink;

    /** The number of the next sample to be delivered, counted from power-on. */
    private long next;

    private double level;
    private double output;

    /** Begins in silence, as if {@code level} had always been there. */
    public Sampler(SampleSink sink, long cycle, double level) {
        this.sink = sink;
        this.level = level;
        skipTo(cycle);
    }

    /** The level, within a range of 1, from this CPU cycle on. Cycles must come in order. */
    public void setLevel(long cycle, double newLevel) {
        if (newLevel == level) {
            return;
        }
        long subsample = SUBSAMPLE_CLOCK.ticksAt(cycle);
        long sample = subsample / SUBSAMPLES;
        while (sample - next >= BLOCK) {
            deliver(BLOCK);
        }
        double fraction = (double) (subsample % SUBSAMPLES) / SUBSAMPLES;
        step.add(differences, (int) (sample - next), fraction, (newLevel - level) * GAIN);
        level = newLevel;
    }

    /** Delivers every sample that has ended by this cycle. */
    public void flush(long cycle) {
        long end = sampleAt(cycle);
        while (next < end) {
            deliver((int) Math.min(BLOCK, end - next));
        }
    }

    /** Goes on from another time, earlier or later, with no samples for the gap. */
    public void skipTo(long cycle) {
        next = sampleAt(cycle);
    }

    /** The nearest sample. */
    public static short clip(double value) {
        return (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(value)));
    }

    private static long sampleAt(long cycle) {
        return SUBSAMPLE_CLOCK.ticksAt(cycle) / SUBSAMPLES;
    }

    private void deliver(int count) {
        for (int i = 0; i < count; i++) {
            output = (Math.abs(output) < SILENT ? 0 : output * LEAK) + differences[i];
            samples[i] = clip(output);
        }
        int kept = differences.length - count;
        System.arraycopy(differences, count, differences, 0, kept);
        Arrays.fill(differences, kept, differences.length, 0);
        next += count;
        sink.accept(samples, count);
    }
}
