package facet.hardware.psg;

import static facet.hardware.signal.Bench.CPU_HZ;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Measures the samples. Expected values are from pages 5 to 8 of Yamaha's data sheet. */
class SynthesisTest {
    private static final double MASTER_HZ = CPU_HZ / 4.0;
    private static final int RATE = 48_000;
    private static final int MIXER = 7;
    private static final int LEVEL_A = 8;
    private static final int ONLY_TONE_A = 0x3E;

    private final Rig rig = new Rig().listen();

    /** The amplitude at one frequency, through a Hann window. */
    private static double amplitude(double[] samples, double hertz) {
        double real = 0;
        double imaginary = 0;
        for (int i = 0; i < samples.length; i++) {
            double windowed = samples[i] * (1 - Math.cos(2 * Math.PI * i / samples.length));
            real += windowed * Math.cos(2 * Math.PI * hertz * i / RATE);
            imaginary += windowed * Math.sin(2 * Math.PI * hertz * i / RATE);
        }
        return 2 * Math.hypot(real, imaginary) / samples.length;
    }

    private static long crossings(double[] samples) {
        return IntStream.range(1, samples.length)
                .filter(i -> samples[i - 1] < 0 != samples[i] < 0)
                .count();
    }

    private static double swing(double[] samples) {
        return Arrays.stream(samples).max().orElseThrow()
                - Arrays.stream(samples).min().orElseThrow();
    }

    private double[] steady(double seconds) {
        rig.record(0.2);
        return rig.record(seconds);
    }

    @ParameterizedTest
    @CsvSource({"0, 285", "1, 4095", "2, 10"})
    void aToneIsTheClockOver16Periods(int channel, int period) {
        rig.setPeriod(2 * channel, period).set(MIXER, 0x3F ^ 1 << channel).set(LEVEL_A + channel, 15);
        assertThat(crossings(steady(1)) / 2.0).isCloseTo(MASTER_HZ / 16 / period, within(1.0));
    }

    @Test
    void rewritingThePeriodDoesNotDisturbTheTone() {
        Rig untouched = new Rig().listen();
        untouched.setPeriod(0, 285).set(MIXER, ONLY_TONE_A).set(LEVEL_A, 15);
        rig.set(MIXER, ONLY_TONE_A).set(LEVEL_A, 15);
        for (int i = 0; i < 1000; i++) {
            rig.setPeriod(0, 285).bench.run(777);
        }
        untouched.bench.run(777_000);
        assertThat(rig.record(0)).isEqualTo(untouched.record(0));
    }

    @Test
    void eachFixedLevelIs3DecibelsBelowTheNextAndTheLowestIsSilent() {
        rig.setPeriod(0, 100).set(MIXER, ONLY_TONE_A).set(LEVEL_A, 15);
        double full = amplitude(steady(0.05), MASTER_HZ / 1600);
        for (int level = 14; level > 0; level--) {
            rig.set(LEVEL_A, level);
            assertThat(amplitude(steady(0.05), MASTER_HZ / 1600) / full)
                    .isCloseTo(Math.pow(0.7071, 15 - level), withinPercentage(1));
        }
        rig.set(LEVEL_A, 0);
        assertThat(steady(0.05)).containsOnly(0);
    }

    /** Half of all shifts change the output. */
    @ParameterizedTest
    @ValueSource(ints = {16, 31})
    void noiseShiftsAtTheClockOver16Periods(int period) {
        rig.set(6, period).set(MIXER, 0x2F).set(LEVEL_A + 1, 15);
        assertThat((double) crossings(steady(3))).isCloseTo(3 * MASTER_HZ / 16 / period / 2, withinPercentage(3));
    }

    @Test
    void noiseGatesATone() {
        rig.setPeriod(0, 500).set(6, 1).set(MIXER, ONLY_TONE_A).set(LEVEL_A, 15);
        double pure = amplitude(steady(0.5), MASTER_HZ / 8000);
        rig.set(MIXER, 0x36);
        assertThat(amplitude(steady(0.5), MASTER_HZ / 8000)).isCloseTo(pure / 2, withinPercentage(3));
    }

    /** Table 4, as four ramps: falling, rising, low or high. */
    @ParameterizedTest
    @CsvSource({
        "0, FLLL", "1, FLLL", "2, FLLL", "3, FLLL", "4, RLLL", "5, RLLL", "6, RLLL", "7, RLLL",
        "8, FFFF", "9, FLLL", "10, FRFR", "11, FHHH", "12, RRRR", "13, RHHH", "14, RFRF", "15, RLLL"
    })
    void envelopesHaveTheirShapesAndPeriod(int shape, String expected) {
        int period = 400;
        rig.setPeriod(0, 20).set(MIXER, ONLY_TONE_A).set(LEVEL_A, 15);
        double full = amplitude(steady(0.01), MASTER_HZ / 320);
        rig.set(LEVEL_A, 16).setPeriod(11, period).set(13, shape);
        double[] samples = rig.record(0.25);
        double step = 256.0 * period / MASTER_HZ / 32 * RATE;
        for (int i = 0; i < 4 * 32; i++) {
            int level =
                    switch (expected.charAt(i / 32)) {
                        case 'F' -> 31 - i % 32;
                        case 'R' -> i % 32;
                        case 'H' -> 31;
                        default -> 0;
                    };
            int start = (int) (i * step) + 20; // The low-pass filter delays by 16 samples.
            double measured = amplitude(Arrays.copyOfRange(samples, start, start + 64), MASTER_HZ / 320);
            assertThat(measured / full).as("step %d", i).isCloseTo(Math.pow(0.841, 31 - level), within(0.01));
        }
    }

    @Test
    void aChannelWithNoSourcePlaysItsLevelWithoutLeavingDc() {
        rig.set(MIXER, 0x3F).set(LEVEL_A, 15);
        assertThat(swing(rig.record(0.3))).isGreaterThan(8000);
        assertThat(rig.record(0.1)).containsOnly(0);
    }

    @Test
    void connectingToAStandingLevelMakesNoClick() {
        Rig late = new Rig().set(MIXER, 0x3F).set(LEVEL_A, 15);
        late.bench.run(12_345);
        assertThat(late.listen().record(0.1)).containsOnly(0);
    }

    @Test
    void allChannelsAtFullSwingDoNotClip() {
        rig.set(MIXER, 0x3F).set(LEVEL_A, 15).set(LEVEL_A + 1, 15).set(LEVEL_A + 2, 15);
        rig.record(0.3);
        rig.set(LEVEL_A, 0).set(LEVEL_A + 1, 0).set(LEVEL_A + 2, 0);
        assertThat(Arrays.stream(rig.record(0.1)).min().orElseThrow()).isBetween(-32_000.0, -24_000.0);
    }

    /** A square wave's odd harmonics above half the sample rate would fold back to these frequencies. */
    @ParameterizedTest
    @ValueSource(ints = {7, 10, 15, 29, 71})
    void aliasesAre80DecibelsBelowTheTone(int period) {
        rig.setPeriod(0, period).set(MIXER, ONLY_TONE_A).set(LEVEL_A, 15);
        double[] samples = steady(0.25);
        double hertz = MASTER_HZ / 16 / period;
        double worst = 0;
        for (int harmonic = 3; harmonic * hertz < 4 * RATE; harmonic += 2) {
            if (harmonic * hertz > RATE / 2) {
                worst = Math.max(worst, amplitude(samples, Math.abs(Math.IEEEremainder(harmonic * hertz, RATE))));
            }
        }
        assertThat(20 * Math.log10(worst / amplitude(samples, hertz))).isLessThan(-80);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5})
    void ultrasoundIsSilent(int period) {
        rig.setPeriod(0, period).set(MIXER, ONLY_TONE_A).set(LEVEL_A, 15);
        assertThat(swing(steady(0.05))).isLessThanOrEqualTo(2);
    }

    @Test
    void everySecondHas48000SamplesHoweverItIsFlushed() {
        Random random = new Random(2149);
        rig.setPeriod(0, 285).set(LEVEL_A, 15);
        Rig whole = new Rig().listen().setPeriod(0, 285).set(LEVEL_A, 15);
        while (rig.bench.clock.now() < CPU_HZ * 29L / 10) {
            rig.bench.run(random.nextInt(200_000));
            rig.psg.flushAudio();
        }
        rig.bench.runUntil(3L * CPU_HZ);
        assertThat(rig.record(0)).hasSize(144_000).isEqualTo(whole.record(3));
    }
}
