package facet.tests.tos;

import facet.hardware.video.Resolution;
import facet.tests.TestRun;
import facet.tests.differential.Differential;
import facet.tests.tos.LineAScenes.Topic;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Line-A's calls leave the pixels and the variables that they leave on EmuTOS. */
class LineATest {
    private static final int CALLS = 400;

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
    @EnumSource
    @Tag(TestRun.LONG)
    void asOnTheRom(Topic topic) {
        for (Resolution resolution : Resolution.values()) {
            int count = topic == Topic.SEED_FILLS ? CALLS / 20 : CALLS;
            Differential.assertAsOnRom(resolution, probe -> new LineAScenes(probe, 2).play(topic, count));
        }
    }
}
