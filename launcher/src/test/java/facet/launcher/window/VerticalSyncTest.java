package facet.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.sound.SampleSink;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An ST's frames have 313 lines of 512 cycles, 263 of 508, or 501 of 224, at 8,021,247 cycles a second. */
class VerticalSyncTest {
    private final VerticalSync sync = new VerticalSync();

    @ParameterizedTest
    @CsvSource({
        "50.053, 50, true",
        "50.053, 99.98, true",
        "60.037, 59.94, true",
        "60.037, 120, true",
        "50.053, 60, false",
        "50.053, 25, false",
        "71.475, 144, false",
        "60.037, 0, false"
    })
    void onlyANearRateOrItsMultipleIsFollowed(double st, double display, boolean locked) {
        measure(st, display);

        assertThat(sync.isLocked()).isEqualTo(locked);
        assertThat(Math.abs(sync.pull(Long.MAX_VALUE)) * st / 1e9).isLessThanOrEqualTo(locked ? 0.004 : 0);
    }

    /** The display takes each picture at its next refresh. Left alone, a frame is doubled or lost every 20 seconds. */
    @ParameterizedTest
    @CsvSource({"50.053, 50, 1", "50.053, 100, 2", "60.037, 59.94, 1", "60.037, 60.1, 1", "60.037, 239.76, 4"})
    void everyFrameStaysForTheSameNumberOfRefreshes(double st, double display, long refreshes) {
        measure(st, display);
        double due = 1234567;
        long last = 0;
        Set<Long> stays = new HashSet<>();
        for (int frame = 0; frame < 10_000; frame++) {
            due += 1e9 / st;
            long refresh = (long) Math.ceil((due - sync.leadNanos()) * display / 1e9);
            due += sync.pull((long) (refresh * 1e9 / display - due));
            if (frame > 10) {
                stays.add(refresh - last);
            }
            last = refresh;
        }
        assertThat(stays).containsExactly(refreshes);
    }

    private void measure(double st, double display) {
        boolean measured = false;
        for (int frame = 0; !measured; frame++) {
            measured =
                    sync.measure((long) ((frame + 1) * SampleSink.RATE / st) - (long) (frame * SampleSink.RATE / st));
        }
        sync.compareWith(display);
    }
}
