package facet.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class PacerTest {
    private static final long HZ = 8_000_000;
    private static final long FRAME_CYCLES = 160_000;
    private static final long MILLISECOND = 1_000_000;

    private final Pacer pacer = new Pacer(HZ);

    @Test
    void waitsOutWhatIsLeftOfTheFrame() {
        assertThat(pacer.nanosAhead(FRAME_CYCLES, -500 * MILLISECOND)).isZero();
        assertThat(pacer.nanosAhead(2 * FRAME_CYCLES, -497 * MILLISECOND)).isEqualTo(17 * MILLISECOND);
    }

    @Test
    void lateWakeUpsDoNotAddUpInADay() {
        long frames = TimeUnit.DAYS.toSeconds(1) * 50;
        long oversleep = 3 * MILLISECOND;
        long now = 0;
        pacer.nanosAhead(0, now);
        for (long frame = 1; frame <= frames; frame++) {
            now += pacer.nanosAhead(frame * FRAME_CYCLES, now) + oversleep;
        }
        assertThat(now).isEqualTo(TimeUnit.DAYS.toNanos(1) + oversleep);
    }

    @Test
    void aShortDelayIsMadeUp() {
        pacer.nanosAhead(0, 0);

        assertThat(pacer.nanosAhead(FRAME_CYCLES, 50 * MILLISECOND)).isEqualTo(-30 * MILLISECOND);
        assertThat(pacer.nanosAhead(3 * FRAME_CYCLES, 52 * MILLISECOND)).isEqualTo(8 * MILLISECOND);
    }

    @Test
    void aStallIsWrittenOff() {
        pacer.nanosAhead(0, 0);

        assertThat(pacer.nanosAhead(FRAME_CYCLES, 5000 * MILLISECOND)).isZero();
        assertThat(pacer.nanosAhead(2 * FRAME_CYCLES, 5001 * MILLISECOND)).isEqualTo(19 * MILLISECOND);
    }
}
