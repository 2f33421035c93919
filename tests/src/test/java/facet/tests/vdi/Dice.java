package facet.tests.vdi;

import facet.hardware.video.Resolution;
import java.util.Random;
import java.util.stream.IntStream;

/** Seeded arguments for VDI calls. {@link Random} is specified, so they are the same on every JVM. */
final class Dice {
    final Resolution resolution;
    private final Random random;

    Dice(Resolution resolution, long seed) {
        this.resolution = resolution;
        random = new Random(seed);
    }

    /** Both limits included. */
    int between(int lowest, int highest) {
        return lowest + random.nextInt(highest - lowest + 1);
    }

    boolean oneIn(int chances) {
        return between(1, chances) == 1;
    }

    int oneOf(int... values) {
        return values[between(0, values.length - 1)];
    }

    int[] words(int count) {
        return several(count, Short.MIN_VALUE, Short.MAX_VALUE);
    }

    int[] several(int count, int lowest, int highest) {
        return IntStream.range(0, count).map(i -> between(lowest, highest)).toArray();
    }

    int pen() {
        return between(0, 1 << resolution.planes());
    }

    /** Points on the screen, at most {@code reach} from the centre each way. */
    int[] pointsAround(int[] centre, int count, int reach) {
        int[] limits = {resolution.width() - 1, resolution.height() - 1};
        return IntStream.range(0, 2 * count)
                .map(i -> between(Math.max(centre[i % 2] - reach, 0), Math.min(centre[i % 2] + reach, limits[i % 2])))
                .toArray();
    }

    /** Points up to {@code beyond} off the screen. Near and aligned neighbours, the hard cases, are common. */
    int[] points(int count, int beyond) {
        int reach = oneOf(3, 20, 100, 1000);
        int[] coordinates = new int[2 * count];
        for (int i = 0; i < coordinates.length; i++) {
            int highest = (i % 2 == 0 ? resolution.width() : resolution.height()) - 1 + beyond;
            if (i < 2) {
                coordinates[i] = between(-beyond, highest);
            } else {
                int last = coordinates[i - 2];
                coordinates[i] =
                        oneIn(6) ? last : between(Math.max(last - reach, -beyond), Math.min(last + reach, highest));
            }
        }
        return coordinates;
    }
}
