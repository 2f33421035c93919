package facet.tests.vdi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.video.Resolution;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeded random calls give the answers and pixels that EmuTOS gives. docs/vdi.md says how to record and widen this. */
class RandomSceneTest {
    private static final String DIGESTS = "/vdi/scene-digests.txt";
    private static final int RECORDED_SCENES = 30;

    static Stream<Arguments> topics() {
        return Arrays.stream(Topic.values())
                .flatMap(
                        topic -> Arrays.stream(Resolution.values()).map(resolution -> Arguments.of(topic, resolution)));
    }

    @ParameterizedTest
    @MethodSource("topics")
    void scenesEqualTheRecordedOnes(Topic topic, Resolution resolution) throws IOException {
        String label = label(topic, resolution) + " ";
        try (InputStream file = getClass().getResourceAsStream(DIGESTS)) {
            List<String> recorded = new String(file.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> line.startsWith(label))
                    .flatMap(
                            line -> Arrays.stream(line.substring(label.length()).split(" ")))
                    .toList();
            assertEqual(topic.scenes(resolution, RECORDED_SCENES), resolution, recorded);
        }
    }

    @ParameterizedTest
    @MethodSource("topics")
    @EnabledIfSystemProperty(named = "vdi.scenes", matches = "\\d+", disabledReason = "set -Dvdi.scenes to run Hatari")
    void scenesEqualTheRom(Topic topic, Resolution resolution, @TempDir Path folder) throws Exception {
        List<Scene> scenes = topic.scenes(resolution, Integer.getInteger("vdi.scenes"));
        assertEqual(scenes, resolution, digestsOnRom(scenes, resolution, folder));
    }

    @Test
    @EnabledIfSystemProperty(named = "vdi.record", matches = "true", disabledReason = "set -Dvdi.record to run Hatari")
    void recordsTheRom(@TempDir Path folder) throws Exception {
        StringBuilder text = new StringBuilder("# A CRC-32 of each scene's results on EmuTOS 1.4 and Hatari 2.4.1\n");
        for (Topic topic : Topic.values()) {
            for (Resolution resolution : Resolution.values()) {
                List<Scene> scenes = topic.scenes(resolution, RECORDED_SCENES);
                List<String> digests = digestsOnRom(scenes, resolution, Files.createTempDirectory(folder, "drive"));
                assertThat(digests).hasSameSizeAs(scenes);
                text.append(label(topic, resolution) + " " + String.join(" ", digests) + "\n");
            }
        }
        Files.writeString(Path.of("src/test/resources" + DIGESTS), text);
    }

    private static void assertEqual(List<Scene> scenes, Resolution resolution, List<String> expected) {
        assertThat(expected).hasSameSizeAs(scenes);
        VdiBench bench = new VdiBench(resolution);
        for (int i = 0; i < scenes.size(); i++) {
            Scene scene = scenes.get(i);
            assertThat(digest(scene.perform(bench)))
                    .as("scene %d: %s", i, scene.steps())
                    .isEqualTo(expected.get(i));
        }
    }

    private static List<String> digestsOnRom(List<Scene> scenes, Resolution resolution, Path folder) throws Exception {
        return RomRecorder.perform(scenes, resolution, folder).stream()
                .map(RandomSceneTest::digest)
                .toList();
    }

    private static String label(Topic topic, Resolution resolution) {
        return (topic + "/" + resolution).toLowerCase(Locale.ROOT);
    }

    private static String digest(byte[] results) {
        CRC32 crc = new CRC32();
        crc.update(results);
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }
}
