package facet.hardware.dmasound;

import facet.hardware.psg.Psg;
import facet.hardware.sampling.Sampler;
import facet.hardware.sound.SampleSink;
import java.util.Arrays;

/** Makes an STE's stereo output from its three sources. It exists only for a listener, and only reads the chips. */
final class Mixer {
    /** The converters' whole range is three quarters of that of the YM2149's three channels together. */
    private static final double LEVEL_PER_STEP = 0.75 / 256;

    /** Set by the capacitors that Atari gave the LMC1992. */
    private static final double BASS_HERTZ = 118;

    private static final double TREBLE_HERTZ = 8439;

    private final Psg psg;
    private final DmaSound dma;
    private final Lmc1992 controls;
    private final SampleSink sink;
    private final Samples psgSamples = new Samples();
    private final Side left;
    private final Side right;

    private short[] pairs = {};

    /** Takes the sound of both chips from this cycle on. */
    Mixer(Psg psg, DmaSound dma, Lmc1992 controls, SampleSink sink, long cycle) {
        this.psg = psg;
        this.dma = dma;
        this.controls = controls;
        this.sink = sink;
        left = new Side(Lmc1992.LEFT, cycle);
        right = new Side(Lmc1992.RIGHT, cycle);
        psg.connectAudio(psgSamples);
        dma.connect((time, leftValue, rightValue) -> {
            left.sampler.setLevel(time, leftValue * LEVEL_PER_STEP);
            right.sampler.setLevel(time, rightValue * LEVEL_PER_STEP);
        });
    }

    /** Delivers all samples up to the present cycle. This must come before any change to the LMC1992. */
    void flush(long cycle) {
        psg.flushAudio();
        dma.playUpToNow();
        left.sampler.flush(cycle);
        right.sampler.flush(cycle);
        int count = Math.min(psgSamples.count, Math.min(left.samples.count, right.samples.count));
        if (pairs.length < 2 * count) {
            pairs = new short[4 * count];
        }
        left.mix(count, 0);
        right.mix(count, 1);
        psgSamples.drop(count);
        sink.acceptStereo(pairs, count);
    }

    /** The chips have been put into their state of another time. */
    void skipTo(long cycle) {
        psgSamples.count = 0;
        left.skipTo(cycle);
        right.skipTo(cycle);
    }

    private final class Side {
        private final Samples samples = new Samples();
        private final Shelf bass = new Shelf(false, BASS_HERTZ);
        private final Shelf treble = new Shelf(true, TREBLE_HERTZ);
        private final Sampler sampler;
        private final int fader;

        Side(int fader, long cycle) {
            this.fader = fader;
            sampler = new Sampler(samples, cycle, 0);
        }

        void mix(int count, int place) {
            bass.setGain(controls.gain(Lmc1992.BASS));
            treble.setGain(controls.gain(Lmc1992.TREBLE));
            double gain = controls.gain(Lmc1992.VOLUME) * controls.gain(fader);
            for (int i = 0; i < count; i++) {
                int sum = samples.values[i] + (controls.mixesPsg() ? psgSamples.values[i] : 0);
                pairs[2 * i + place] = Sampler.clip(treble.filter(bass.filter(sum)) * gain);
            }
            samples.drop(count);
        }

        void skipTo(long cycle) {
            samples.count = 0;
            sampler.skipTo(cycle);
        }
    }

    /** Keeps one source's samples until all have reached the same time. */
    private static final class Samples implements SampleSink {
        private short[] values = {};
        private int count;

        @Override
        public void accept(short[] mono, int length) {
            if (count + length > values.length) {
                values = Arrays.copyOf(values, 2 * (count + length));
            }
            System.arraycopy(mono, 0, values, count, length);
            count += length;
        }

        void drop(int first) {
            count -= first;
            System.arraycopy(values, first, values, 0, count);
        }
    }
}
