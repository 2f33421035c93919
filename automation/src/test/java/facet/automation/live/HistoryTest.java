package facet.automation.live;

import static org.assertj.core.api.Assertions.assertThat;

import facet.engine.snapshot.SavedMachine;
import facet.hardware.memory.RamSize;
import facet.hardware.video.Resolution;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.system.BootOptions;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private static final BootOptions BOOT =
            new BootOptions(RamSize.M1, Resolution.HIGH, 0, LocalDateTime.MIN, List.of(), null);
    private static final int MEMORY = 200_000;

    private final Random random = new Random(1);

    /** Memory, half of it zeros, behind a queue of any length. */
    private static final class Part implements Stateful {
        private byte[] queue = new byte[0];
        private final byte[] memory = new byte[MEMORY];

        @Override
        public void exchange(State state) {
            queue = state.blob("queue", queue);
            state.bytes("memory", memory);
        }
    }

    @Test
    void momentsComeBackExactlyAndShareTheirMemoryThoughItShifts() {
        History history = new History(Long.MAX_VALUE);
        Part part = new Part();
        scribble(part, MEMORY / 2);
        Deque<byte[]> expected = new ArrayDeque<>();
        for (int i = 0; i < 50; i++) {
            part.queue = new byte[random.nextInt(100)];
            part.memory[random.nextInt(MEMORY)]++;
            expected.push(State.save(part));
            add(history, i, part);
        }
        assertThat(history.size()).isLessThan(50 * MEMORY / 10);

        for (byte[] saved : expected) {
            Part restored = new Part();
            history.newest().snapshot().whole().restore("part", restored);
            assertThat(State.save(restored)).isEqualTo(saved);
            history.dropNewest();
        }
        assertThat(history.size()).isZero();
    }

    @Test
    void aBusyMachineKeepsToTheBudgetAndStillReachesBackAMinute() {
        History history = new History(1_000_000);
        Part part = new Part();
        for (int second = 0; second <= 200; second++) {
            scribble(part, 50_000);
            add(history, second, part);
            assertThat(history.size()).isLessThanOrEqualTo(1_000_000);
        }
        List<Long> seconds = new ArrayList<>();
        for (; history.newest() != null; history.dropNewest()) {
            seconds.add(history.newest().time().toSeconds());
        }
        assertThat(seconds).startsWith(200L).hasSizeGreaterThan(10);
        assertThat(seconds.get(seconds.size() - 1)).isBetween(90L, 140L);
    }

    private void scribble(Part part, int count) {
        byte[] noise = new byte[count];
        random.nextBytes(noise);
        System.arraycopy(noise, 0, part.memory, 0, count);
    }

    private static void add(History history, int second, Part part) {
        history.add(Duration.ofSeconds(second), SavedMachine.of(BOOT, null, Map.of("part", part)), "revision");
    }
}
