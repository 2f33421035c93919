package facet.tests.tos;

import facet.disk.Volume;
import facet.disk.folder.FolderVolume;
import facet.hardware.video.Resolution;
import facet.tests.Checkout;
import facet.tests.TestRun;
import facet.tests.differential.ListedDifferences;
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

/** Holds a probe to EmuTOS's answers in NAME.txt, but for the {@link ListedDifferences} in NAME.differences. */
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
        ListedDifferences.assertOnly(actual, FOLDER.resolve(name + ".txt"), FOLDER.resolve(name + ".differences"));
    }
}
