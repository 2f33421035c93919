package facet.tests.bench;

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
 * What the window costs at real speed with a disk's Reversi open, on an Xvfb of its own. Linux only.
 *
 * <p>Only what is surely the renderer's counts as such: the X server, and the threads of Mesa's rasteriser. What SDL
 * draws on Facet's own thread counts against Facet.
 *
 * @param threadShares of one core, by the name of the thread, for each of Facet's but Mesa's
 * @param rendererShare of one core
 * @param peakResidentMegabytes of the whole process since it started, in millions of bytes
 */
public record WindowCost(Map<String, Double> threadShares, double rendererShare, double peakResidentMegabytes) {
    /** A little longer than rewinding reaches back. */
    public static final Duration UNTIL_HISTORY_IS_FULL = Duration.ofSeconds(95);

    private static final Duration MEASURED = Duration.ofSeconds(15);
    private static final String MESA_THREAD = "llvmpipe";
    private static final String SCRIPT = """
            menu "Desk" "Reversi"
            expect window "REVERSI"
            save open.snapshot
            """;

    /** Lets the window run for {@code lead}, and measures the next 15 seconds. Its files go to {@code folder}. */
    public static WindowCost measure(Path facet, Path disk, Duration lead, Path folder)
            throws IOException, InterruptedException {
        Files.writeString(folder.resolve("open.script"), SCRIPT);
        String medium = disk.toAbsolutePath().toString();
        if (facet(facet, folder, "replay", "open.script", medium).start().waitFor() != 0) {
            throw new IOException("Reversi did not open");
        }
        Process server = new ProcessBuilder("Xvfb -displayfd 1 -nolisten tcp -screen 0 1920x1080x24".split(" "))
                .redirectError(Redirect.DISCARD)
                .start();
        try {
            ProcessBuilder window = facet(facet, folder, "open.snapshot");
            window.environment().put("DISPLAY", ":" + server.inputReader().readLine());
            return watch(window.start(), server, lead);
        } finally {
            server.destroy();
        }
    }

    /** Of one core: emulation, rewind history, sound, input and the JVM's own threads. */
    public double shareOutsideRenderer() {
        return sum(threadShares);
    }

    private static double sum(Map<String, Double> shares) {
        return shares.values().stream().mapToDouble(share -> share).sum();
    }

    private static ProcessBuilder facet(Path script, Path folder, String... arguments) {
        ProcessBuilder command = new ProcessBuilder(arguments).directory(folder.toFile());
        command.command().add(0, script.toAbsolutePath().toString());
        command.environment().remove("WAYLAND_DISPLAY");
        command.environment().put("SDL_AUDIO_DRIVER", "dummy");
        command.environment().put("XDG_CONFIG_HOME", folder.toAbsolutePath().toString());
        return command.redirectError(Redirect.INHERIT);
    }

    /** The script becomes the JVM, so the process stays the same. */
    private static WindowCost watch(Process window, Process server, Duration lead)
            throws IOException, InterruptedException {
        try {
            window.waitFor(lead.toMillis(), TimeUnit.MILLISECONDS);
            long start = System.nanoTime();
            Map<String, Long> windowBefore = nanosByThread(window);
            Map<String, Long> serverBefore = nanosByThread(server);
            Thread.sleep(MEASURED.toMillis());
            Map<String, Double> threads = sharesSince(start, windowBefore, window);
            double all = sum(threads) + sum(sharesSince(start, serverBefore, server));
            threads.keySet().removeIf(name -> name.startsWith(MESA_THREAD));
            return new WindowCost(threads, all - sum(threads), peakBytes(window) / 1e6);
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
                String running = Files.readString(thread.toPath().resolve("schedstat")).split(" ")[0];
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
