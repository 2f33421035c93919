package facet.tests.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Times a whole {@code facet replay}, from the start of its process: it boots, opens Reversi and takes a picture. */
public final class ColdStart {
    private static final String SCRIPT = """
            menu "Desk" "Reversi"
            expect window "REVERSI"
            screenshot reversi.png
            """;

    private ColdStart() {}

    /**
     * The time of each run, after an untimed one that builds Facet and its class archive if need be.
     *
     * @param media none for the bundled disk
     * @param folder gets the runs' files
     */
    public static List<Duration> measure(Path facet, List<Path> media, int runs, Path folder)
            throws IOException, InterruptedException {
        Files.writeString(folder.resolve("cold.script"), SCRIPT);
        ProcessBuilder replay = new ProcessBuilder(facet.toAbsolutePath().toString(), "replay", "cold.script")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("cold.log").toFile());
        media.forEach(medium -> replay.command().add(medium.toAbsolutePath().toString()));
        time(replay);
        List<Duration> times = new ArrayList<>();
        while (times.size() < runs) {
            times.add(time(replay));
        }
        return times;
    }

    private static Duration time(ProcessBuilder replay) throws IOException, InterruptedException {
        long start = System.nanoTime();
        if (replay.start().waitFor() != 0) {
            throw new IOException("the replay failed: "
                    + Files.readString(replay.redirectOutput().file().toPath()));
        }
        return Duration.ofNanos(System.nanoTime() - start);
    }
}
