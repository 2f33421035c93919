package facet.tests.tos;

import static org.assertj.core.api.Assertions.assertThat;

import facet.disk.Volume;
import facet.disk.folder.FolderVolume;
import facet.hardware.video.Resolution;
import facet.tests.Checkout;
import facet.tests.TestRun;
import facet.tests.differential.Probe;
import facet.tos.call.GemdosFunction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Holds a probe to EmuTOS's answers in NAME.txt, but for those in NAME.differences. Each paragraph there is a reason,
 * behind #, and then the lines that the built-in system gives instead.
 */
final class RomAnswers {
    private static final Path FOLDER = Checkout.RESOURCES.resolve("edges");
    private static final int DRIVE_C = 2;

    private RomAnswers() {}

    static void assertOnFloppy(String name, Consumer<Calls> calls) throws IOException {
        assertOnFloppy(name, List.of(calls));
    }

    /** Each part has a machine of its own. */
    static void assertOnFloppy(String name, List<Consumer<Calls>> parts) throws IOException {
        if (TestRun.isRecording()) {
            Files.write(FOLDER.resolve(name + ".txt"), transcript(() -> Probe.rom(Resolution.HIGH, Map.of()), parts));
        }
        assertSame(transcript(() -> Probe.builtIn(Resolution.HIGH, Map.of()), parts), name);
    }

    /** With an empty host folder as the current drive. */
    static void assertOnFolder(String name, Path folder, List<Consumer<Calls>> parts) throws IOException {
        Volume volume = FolderVolume.of(folder);
        Supplier<Probe> machines = () -> {
            Probe probe = Probe.builtIn(Resolution.HIGH, Map.of());
            probe.mount('C', volume);
            new Calls(probe).quietly(GemdosFunction.DSETDRV, DRIVE_C);
            return probe;
        };
        assertSame(transcript(machines, parts), name);
    }

    private static List<String> transcript(Supplier<Probe> machines, List<Consumer<Calls>> parts) {
        List<String> lines = new ArrayList<>();
        for (Consumer<Calls> part : parts) {
            Probe probe = machines.get();
            part.accept(new Calls(probe));
            lines.addAll(probe.transcript());
        }
        return lines;
    }

    private static void assertSame(List<String> actual, String name) throws IOException {
        List<String> expected = new ArrayList<>(Files.readAllLines(FOLDER.resolve(name + ".txt")));
        for (String line : differences(name)) {
            String question = line.substring(0, line.indexOf(" -> ")) + " -> ";
            assertThat(expected).as("what %s.differences is about", name).anyMatch(old -> old.startsWith(question));
            assertThat(expected).as("no longer different").doesNotContain(line);
            expected.replaceAll(old -> old.startsWith(question) ? line : old);
        }
        List<String> wrong = IntStream.range(0, Math.min(actual.size(), expected.size()))
                .filter(i -> !actual.get(i).equals(expected.get(i)))
                .mapToObj(i -> "\n" + actual.get(i) + "\n    expected " + expected.get(i))
                .toList();
        assertThat(String.join("", wrong)).as(name).isEmpty();
        assertThat(actual).isNotEmpty().hasSameSizeAs(expected);
    }

    private static List<String> differences(String name) throws IOException {
        Path file = FOLDER.resolve(name + ".differences");
        List<String> lines = new ArrayList<>();
        for (String paragraph : Files.exists(file) ? Files.readString(file).split("\n\n") : new String[0]) {
            assertThat(paragraph).as("a reason in %s", file).startsWith("# ");
            paragraph.lines().filter(line -> !line.startsWith("# ")).forEach(lines::add);
        }
        return lines;
    }
}
