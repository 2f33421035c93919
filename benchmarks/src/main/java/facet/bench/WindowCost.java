package facet.bench;

import facet.tests.Corpus;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;

/**
 * What the window costs at real speed with the original Reversi open, on an Xvfb of its own. Linux only.
 *
 * <p>Only what is surely the renderer's counts as such: the X server, and the threads of Mesa's rasteriser. What SDL
 * draws on Facet's own thread counts against Facet.
 */
final class WindowCost {
    /** A little longer than rewinding reaches back. */
    private static final Duration UNTIL_HISTORY_IS_FULL = Duration.ofSeconds(95);

    private static final Duration MEASURED = Duration.ofSeconds(15);
    private static final String MESA_THREAD = "llvmpipe";
    private static final String SCRIPT = """
            menu "Desk" "Reversi"
            expect window "REVERSI"
            save open.snapshot
            """;

    private WindowCost() {}

    static void report(Path scratch) throws IOException, InterruptedException {
        Launcher facet = new Launcher(scratch);
        Files.writeString(scratch.resolve("open.script"), SCRIPT);
        facet.run("replay", "open.script", Corpus.startDisk().toString());
        Process server = new ProcessBuilder("Xvfb -displayfd 1 -nolisten tcp -screen 0 1920x1080x24".split(" "))
                .redirectError(Redirect.DISCARD)
                .start();
        try {
            ProcessBuilder window = facet.command("open.snapshot");
            window.environment().remove("WAYLAND_DISPLAY");
            window.environment().put("DISPLAY", ":" + server.inputReader().readLine());
            window.environment().put("SDL_AUDIO_DRIVER", "dummy");
            watch(window.start(), server);
        } finally {
            server.destroy();
        }
    }

    private static double sum(Map<String, Double> shares) {
        return shares.values().stream().mapToDouble(share -> share).sum();
    }

    /** The script becomes the JVM, so the process stays the same. */
    private static void watch(Process window, Process server) throws IOException, InterruptedException {
        try {
            window.waitFor(UNTIL_HISTORY_IS_FULL.toMillis(), TimeUnit.MILLISECONDS);
            long start = System.nanoTime();
            Map<String, Long> windowBefore = nanosByThread(window);
            Map<String, Long> serverBefore = nanosByThread(server);
            Thread.sleep(MEASURED.toMillis());
            Map<String, Double> threads = sharesSince(start, windowBefore, window);
            double all = sum(threads) + sum(sharesSince(start, serverBefore, server));
            threads.keySet().removeIf(name -> name.startsWith(MESA_THREAD));
            new Table("Window", "% of a core outside the renderer", "% in it", "Peak resident MB")
                    .row(
                            "Original Reversi open",
                            100 * sum(threads),
                            100 * (all - sum(threads)),
                            peakBytes(window) / 1e6);
        } finally {
            window.destroy();
            window.waitFor();
        }
    }

    private static Map<String, Double> sharesSince(long start, Map<String, Long> before, Process process)
            throws IOException {
        Map<String, Long> after = nanosByThread(process);
        double elapsed = System.nanoTime() - start;
        Map<String, Double> shares = new TreeMap<>();
        after.forEach((name, nanos) -> shares.put(name, Math.max(0, nanos - before.getOrDefault(name, 0L)) / elapsed));
        return shares;
    }

    private static Path procFile(Process process, String name) {
        return Path.of("/proc", Long.toString(process.pid()), name);
    }

    private static Map<String, Long> nanosByThread(Process process) throws IOException {
        File[] threads = procFile(process, "task").toFile().listFiles();
        if (threads == null) {
            throw new IOException("the window or its Xvfb has ended");
        }
        Map<String, Long> nanos = new TreeMap<>();
        for (File thread : threads) {
            try {
                String name = Files.readString(thread.toPath().resolve("comm")).strip();
                String running =
                        Files.readString(thread.toPath().resolve("schedstat")).split(" ", 2)[0];
                nanos.merge(name, Long.parseLong(running), Long::sum);
            } catch (NoSuchFileException e) {
                // The JVM ends a compiler thread that has no work.
            }
        }
        return nanos;
    }

    private static long peakBytes(Process process) throws IOException {
        return Files.readAllLines(procFile(process, "status")).stream()
                .filter(line -> line.startsWith("VmHWM:"))
                .mapToLong(line -> 1024 * Long.parseLong(line.replaceAll("\\D", "")))
                .findFirst()
                .orElseThrow();
    }
}
