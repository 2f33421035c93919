package facet.tests.tos;

import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.video.Resolution;
import facet.tests.TestRun;
import facet.tests.differential.Differential;
import facet.tests.differential.Probe;
import facet.tests.tos.LineAScenes.Topic;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Line-A's calls leave the pixels and the variables that they leave on EmuTOS. */
class LineATest {
    private static final int CALLS = 400;
    private static final int SEED_FILLS = 20;

    @ParameterizedTest
    @EnumSource
    void asRecorded(Resolution resolution) {
        Differential.assertAsRecorded("line-a", resolution, probe -> {
            LineAScenes scenes = new LineAScenes(probe, 1);
            for (Topic topic : Topic.values()) {
                scenes.play(topic, topic == Topic.SEED_FILLS ? 2 : 20);
                probe.fold(topic.name());
            }
        });
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "SEED_FILLS")
    @Tag(TestRun.LONG)
    void asOnTheRom(Topic topic) {
        for (Resolution resolution : Resolution.values()) {
            Differential.assertAsOnRom(resolution, probe -> new LineAScenes(probe, 2).play(topic, CALLS));
        }
    }

    /** In a tangle of lines EmuTOS misses pockets. */
    @ParameterizedTest
    @EnumSource
    @Tag(TestRun.LONG)
    void seedFillsCoverAllThatTheRomsDoAndMostAreEqual(Resolution resolution) {
        LineAScenes builtIn = new LineAScenes(Probe.builtIn(resolution, Map.of()), 2);
        LineAScenes rom = new LineAScenes(Probe.rom(resolution, Map.of()), 2);
        int equal = 0;
        for (int fill = 0; fill < SEED_FILLS; fill++) {
            builtIn.play(Topic.SEED_FILLS, 1);
            rom.play(Topic.SEED_FILLS, 1);
            int[] ours = builtIn.screen();
            int[] theirs = rom.screen();
            assertThat(IntStream.range(0, ours.length)
                            .filter(i -> (theirs[i] & ~ours[i]) != 0)
                            .count())
                    .as("words that only the ROM has filled, in fill %d", fill)
                    .isZero();
            equal += Arrays.equals(ours, theirs) ? 1 : 0;
        }
        assertThat(equal).isGreaterThanOrEqualTo(SEED_FILLS * 3 / 4);
    }
}
