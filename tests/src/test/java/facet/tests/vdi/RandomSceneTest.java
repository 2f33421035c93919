package facet.tests.vdi;

import static facet.math.Limits.clamp;
import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.video.Resolution;
import facet.tests.TestRun;
import facet.tests.differential.Differential;
import facet.tests.differential.Pixels;
import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.tos.call.VdiFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Seeded random calls give the answers and pixels that EmuTOS gives. See docs/dev/built-in-system.md. */
class RandomSceneTest {
    private static final int SCENES_ON_THE_ROM = 240;
    private static final int RECORDED_SCENES = 15;

    @ParameterizedTest
    @EnumSource
    void scenesEqualTheRecordedOnes(Resolution resolution) {
        Differential.assertAsRecorded("vdi-scenes", resolution, probe -> {
            TextScenes.installFonts(probe);
            for (Topic topic : Topic.values()) {
                Dice dice = topic.dice(resolution);
                for (int i = 0; i < RECORDED_SCENES && !topic.allowsOnePixel(); i++) {
                    topic.perform(probe, dice);
                    if (i % 5 == 4) {
                        probe.fold(topic + " up to " + i);
                    }
                }
            }
        });
    }

    @Test
    void theSmallestTurnedTextAndArcsAtTheClipAreAsOnTheRom() {
        Differential.assertAsRecorded("vdi-corners", Resolution.HIGH, probe -> {
            TextScenes.installFonts(probe);
            probe.quietly(probe::openWorkstation);
            probe.clearScreen();
            probe.vdi(VdiFunction.VST_HEIGHT, Words.of(), Words.of(0, 1));
            for (int angle = 0; angle < 3600; angle += 900) {
                probe.vdi(VdiFunction.VST_ROTATION, angle);
                for (int mode : new int[] {2, 4}) {
                    probe.vdi(VdiFunction.VSWR_MODE, mode);
                    probe.vdi(VdiFunction.V_GTEXT, Words.of('A'), Words.of(100 + angle / 10, 100));
                }
                probe.noteScreen();
            }
            probe.vdi(VdiFunction.VSWR_MODE, 1);
            probe.vdi(VdiFunction.VS_CLIP, Words.of(1), Words.of(0, 0, 300, 156));
            probe.vdi(VdiFunction.VSL_WIDTH, Words.of(), Words.of(9, 0));
            probe.vdi(VdiFunction.V_ELLARC, Words.of(0, 2700), Words.of(176, 158, 5, 1));
            probe.vdi(VdiFunction.V_ELLARC, Words.of(0, 2700), Words.of(76, 157, 5, 1));
            probe.noteScreen();
        });
    }

    @ParameterizedTest
    @EnumSource
    @Tag(TestRun.LONG)
    void scenesMatchTheRom(Resolution resolution) {
        List<String> failures = new ArrayList<>();
        for (Topic topic : Topic.values()) {
            compare(topic, resolution, SCENES_ON_THE_ROM, failures);
        }
        assertThat(failures.size())
                .as("%s", failures.subList(0, Math.min(failures.size(), 3)))
                .isZero();
    }

    private static void compare(Topic topic, Resolution resolution, int scenes, List<String> failures) {
        Probe ours = Probe.builtIn(resolution, Map.of());
        Probe rom = Probe.rom(resolution, Map.of());
        TextScenes.installFonts(ours);
        TextScenes.installFonts(rom);
        Dice ourDice = topic.dice(resolution);
        Dice romDice = topic.dice(resolution);
        int equal = 0;
        int near = 0;
        for (int i = 0; i < scenes; i++) {
            Pixels drawn = topic.perform(ours, ourDice);
            Pixels expected = topic.perform(rom, romDice);
            List<String> answers = ours.fold("");
            List<String> romAnswers = rom.fold("");
            if (answers.equals(romAnswers)) {
                equal++;
            } else if (topic.allowsOnePixel()
                    && withoutScreens(answers).equals(withoutScreens(romAnswers))
                    && isNear(drawn, expected)
                    && isNear(expected, drawn)) {
                near++;
            } else {
                failures.add(topic + " " + i + ": " + answers);
            }
        }
        System.out.println(resolution + " " + topic + ": " + equal + " equal, " + near + " within a pixel, "
                + (scenes - equal - near) + " wrong");
    }

    private static List<String> withoutScreens(List<String> lines) {
        return lines.stream().filter(line -> !line.startsWith("screen")).toList();
    }

    /** Whether each pixel that is not blank has one of its colour at most a pixel away in the other picture. */
    private static boolean isNear(Pixels picture, Pixels other) {
        int width = picture.resolution.width();
        int height = picture.resolution.height();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int colour = picture.at(x, y);
                boolean found = colour == 0;
                for (int i = 0; i < 9 && !found; i++) {
                    int column = clamp(x + i % 3 - 1, 0, width - 1);
                    found = other.at(column, clamp(y + i / 3 - 1, 0, height - 1)) == colour;
                }
                if (!found) {
                    return false;
                }
            }
        }
        return true;
    }
}
