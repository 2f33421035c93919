package facet.tests.launcher;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/** One channel of sound, and ways to measure it. Times are in seconds. */
record Recording(double[] samples, double rate) {
    /** The first channel of 16-bit little-endian samples. */
    static Recording of(byte[] bytes, int channels, double rate) {
        return of(bytes, 0, channels, rate);
    }

    static Recording of(byte[] bytes, int channel, int channels, double rate) {
        ShortBuffer all = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
        return new Recording(
                IntStream.range(0, all.limit() / channels)
                        .mapToDouble(i -> all.get(i * channels + channel))
                        .toArray(),
                rate);
    }

    Recording fromFirstSound() {
        int first = 0;
        while (first < samples.length && samples[first] == 0) {
            first++;
        }
        return new Recording(Arrays.copyOfRange(samples, first, samples.length), rate);
    }

    Recording between(double start, double end) {
        return new Recording(Arrays.copyOfRange(samples, (int) (start * rate), (int) (end * rate)), rate);
    }

    /** The times between upward jumps of at least {@code height}. One within {@code dead} of another is left out. */
    double[] intervalsBetweenRises(double height, double dead) {
        int[] rises = IntStream.range(2, samples.length)
                .filter(i -> samples[i] - samples[i - 2] >= height)
                .toArray();
        int[] firsts = IntStream.range(0, rises.length)
                .filter(i -> i == 0 || rises[i] - rises[i - 1] > dead * rate)
                .map(i -> rises[i])
                .toArray();
        return IntStream.range(1, firsts.length)
                .mapToDouble(i -> (firsts[i] - firsts[i - 1]) / rate)
                .toArray();
    }

    /** Of a loud square wave. Waves far from the median are gaps in the sound, and do not count. */
    double pitch() {
        double[] waves = intervalsBetweenRises(2000, 0.0005);
        Arrays.sort(waves);
        double median = waves[waves.length / 2];
        return 1
                / Arrays.stream(waves)
                        .filter(wave -> Math.abs(wave / median - 1) < 0.1)
                        .average()
                        .orElseThrow();
    }
}
