package facet.tests.differential;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.model.Model;
import facet.hardware.video.Resolution;
import facet.tests.Checkout;
import facet.tests.TestRun;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/** Checks that a list of calls leaves the same transcript on the built-in system as on EmuTOS. */
public final class Differential {
    private static final Path SOURCE_FOLDER = Checkout.RESOURCES.resolve("differential");

    private Differential() {}

    public static void assertAsRecorded(String name, Resolution resolution, Consumer<Probe> calls) {
        assertAsRecorded(name, resolution, Map.of(), calls);
    }

    /** Needs no ROM. With {@code -Drecord}, it first records the ROM's transcript under that name. */
    public static void assertAsRecorded(
            String name, Resolution resolution, Map<String, byte[]> files, Consumer<Probe> calls) {
        String file = fileName(name, resolution);
        try {
            List<String> expected = TestRun.isRecording()
                    ? record(file, transcript(Probe.rom(resolution, files), calls))
                    : recorded(file);
            assertSame(file, transcript(Probe.builtIn(resolution, files), calls), expected);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The same on another model. */
    public static void assertAsRecorded(String name, Model model, Resolution resolution, Consumer<Probe> calls)
            throws IOException {
        String file = fileName(name, resolution);
        List<String> expected = TestRun.isRecording()
                ? record(file, transcript(Probe.on(model, true, resolution), calls))
                : recorded(file);
        assertSame(file, transcript(Probe.on(model, false, resolution), calls), expected);
    }

    /** The same on an ST, but for the {@link ListedDifferences} in NAME.differences and NAME-RESOLUTION.differences. */
    public static void assertAsRecordedOrListed(
            String name, Resolution resolution, Map<String, byte[]> files, Consumer<Probe> calls) throws IOException {
        String file = fileName(name, resolution);
        if (TestRun.isRecording()) {
            record(file, transcript(Probe.rom(resolution, files), calls));
        }
        ListedDifferences.assertOnly(
                transcript(Probe.builtIn(resolution, files), calls),
                SOURCE_FOLDER.resolve(file),
                SOURCE_FOLDER.resolve(name + ".differences"),
                SOURCE_FOLDER.resolve(file.replace(".txt", ".differences")));
    }

    private static String fileName(String name, Resolution resolution) {
        return name + "-" + resolution.name().toLowerCase(Locale.ROOT) + ".txt";
    }

    /** Runs both systems, and skips without the ROM. */
    public static void assertAsOnRom(Resolution resolution, Consumer<Probe> calls) {
        List<String> expected = transcript(Probe.rom(resolution, Map.of()), calls);
        assertSame("the ROM", transcript(Probe.builtIn(resolution, Map.of()), calls), expected);
    }

    /** Names the first line that differs, with those that led to it. */
    private static void assertSame(String source, List<String> actual, List<String> expected) {
        for (int i = 0; i < Math.min(actual.size(), expected.size()); i++) {
            if (!actual.get(i).equals(expected.get(i))) {
                assertThat(actual.get(i))
                        .as("line %d of %s, after %s", i + 1, source, actual.subList(Math.max(0, i - 12), i))
                        .isEqualTo(expected.get(i));
            }
        }
        assertThat(actual.size()).as("lines of %s", source).isPositive().isEqualTo(expected.size());
    }

    private static List<String> transcript(Probe probe, Consumer<Probe> calls) {
        calls.accept(probe);
        return probe.transcript();
    }

    private static List<String> record(String file, List<String> lines) throws IOException {
        Path path = SOURCE_FOLDER.resolve(file);
        Files.createDirectories(path.getParent());
        Files.writeString(path, String.join("\n", lines) + "\n");
        return lines;
    }

    private static List<String> recorded(String file) throws IOException {
        try (InputStream in = Differential.class.getResourceAsStream("/differential/" + file)) {
            assertThat(in).as("%s; record it with -Drecord", file).isNotNull();
            return new String(in.readAllBytes(), UTF_8).lines().toList();
        }
    }
}
