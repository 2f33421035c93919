package facet.hardware.psg;

import static facet.hardware.psg.Generators.CYCLES_PER_TICK;
import static facet.hardware.psg.Registers.CHANNELS;

import facet.hardware.sampling.Sampler;
import facet.hardware.sound.SampleSink;

/** The mixers and D/A converters. It only reads the chip, and goes from one audible edge straight to the next. */
final class Synthesizer {
    /** The converter's output doubles every four levels, which is 1.5 dB for each. */
    private static final double LEVELS_PER_DOUBLING = 4;

    private final double[] amplitudes = new double[Envelope.STEPS];
    private final Noise noise = new Noise();
    private final Registers registers;
    private final Generators generators;
    private final Sampler sampler;

    /** The first tick at which the output may change by itself. */
    private long nextEdge;

    Synthesizer(Registers registers, Generators generators, SampleSink sink, long cycle) {
        this.registers = registers;
        this.generators = generators;
        // The lowest fixed level is the converter's level 1, and is silent.
        for (int level = 2; level < amplitudes.length; level++) {
            amplitudes[level] = StrictMath.pow(2, (level - (amplitudes.length - 1)) / LEVELS_PER_DOUBLING) / CHANNELS;
        }
        sampler = new Sampler(sink, cycle, mix(cycle / CYCLES_PER_TICK));
    }

    /** This must come before any change to the chip, and {@link #update} after it. */
    void catchUp(long cycle) {
        while (nextEdge <= cycle / CYCLES_PER_TICK) {
            update(nextEdge * CYCLES_PER_TICK);
        }
    }

    void update(long cycle) {
        sampler.setLevel(cycle, mix(cycle / CYCLES_PER_TICK));
    }

    void flush(long cycle) {
        catchUp(cycle);
        sampler.flush(cycle);
    }

    /** The chip has been put into its state of another time. */
    void skipTo(long cycle) {
        sampler.skipTo(cycle);
        update(cycle);
    }

    /** The three outputs together. Each generator that has a say in them brings {@link #nextEdge} forward. */
    private double mix(long tick) {
        nextEdge = Long.MAX_VALUE;
        double sum = 0;
        for (int channel = 0; channel < CHANNELS; channel++) {
            double amplitude = amplitudes[level(channel, tick)];
            if (amplitude > 0 && isHigh(channel, tick)) {
                sum += amplitude;
            }
        }
        return sum;
    }

    private int level(int channel, long tick) {
        if (!registers.followsEnvelope(channel)) {
            return 2 * registers.fixedLevel(channel) + 1;
        }
        long steps = generators.envelope().pulsesBy(tick);
        if (!Envelope.hasEnded(registers.envelopeShape(), steps)) {
            watch(generators.envelope(), tick);
        }
        return Envelope.level(registers.envelopeShape(), steps);
    }

    /** A source that is switched off counts as high, so a channel with neither plays its level: sampled sound. */
    private boolean isHigh(int channel, long tick) {
        if (registers.hasTone(channel) && watch(generators.tone(channel), tick).pulsesBy(tick) % 2 == 0) {
            return false;
        }
        return !registers.hasNoise(channel)
                || noise.isHighAfter(watch(generators.noise(), tick).pulsesBy(tick));
    }

    private Divider watch(Divider divider, long tick) {
        nextEdge = Math.min(nextEdge, divider.nextPulseAfter(tick));
        return divider;
    }
}
