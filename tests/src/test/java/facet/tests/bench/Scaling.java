package facet.tests.bench;

import facet.tests.Folders;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.FutureTask;

/**
 * What a script, a log and a host folder cost at a usual size and at ten times that. Unless the JVM has
 * {@code -XX:MarkSweepDeadRatio=0}, its collections leave some garbage, which blurs the heap's figures.
 */
public final class Scaling {
    private static final int FACTOR = 10;
    private static final int HEAP_SAMPLES = 5;
    private static final int ROUNDS = 2;

    interface Work {
        void run() throws Exception;
    }

    /** Makes inputs of that size in an empty folder, and returns the work on them, which can be repeated. */
    interface Preparation {
        Work prepare(Path folder, int size) throws Exception;
    }

    record Workload(String name, int usualSize, Preparation preparation) {}

    private Scaling() {}

    /** {@code [TIMES [WORD]]} multiplies the usual sizes, and chooses the workloads with that in their names. */
    public static void main(String[] arguments) throws Exception {
        double times = arguments.length > 0 ? Double.parseDouble(arguments[0]) : 1;
        report(System.out, times, arguments.length > 1 ? arguments[1] : "");
    }

    /** Prints a Markdown table. */
    public static void report(PrintStream out, double times, String word) throws Exception {
        out.println("| Work | Size | CPU ms | Live MB | Ten times: CPU ms | Live MB | Ratio of times |");
        out.println("|---|---|---|---|---|---|---|");
        for (Workload workload : ScaledWorkloads.ALL) {
            if (workload.name().contains(word)) {
                Path folder = Files.createTempDirectory("facet-scaling");
                try {
                    out.println(row(workload, Math.max(1, (int) (workload.usualSize() * times)), folder));
                } finally {
                    Folders.delete(folder);
                }
            }
        }
    }

    private static String row(Workload workload, int size, Path folder) throws Exception {
        Work usual = workload.preparation().prepare(Files.createDirectory(folder.resolve("usual")), size);
        Work large = workload.preparation().prepare(Files.createDirectory(folder.resolve("large")), size * FACTOR);
        long pauseMillis = (long) cpuMillis(large, 1) / HEAP_SAMPLES;
        double largeMegabytes = peakLiveMegabytes(large, pauseMillis);
        double usualMegabytes = peakLiveMegabytes(usual, pauseMillis / FACTOR);
        // By turns and for equally long, so that the compiler and other load favour neither.
        double largeMillis = Double.MAX_VALUE;
        double usualMillis = Double.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            usualMillis = Math.min(usualMillis, cpuMillis(usual, FACTOR));
            largeMillis = Math.min(largeMillis, cpuMillis(large, 1));
        }
        return String.format(
                Locale.ROOT,
                "| %s | %,d | %.1f | %.1f | %.1f | %.1f | %.1f |",
                workload.name(),
                size,
                usualMillis,
                usualMegabytes,
                largeMillis,
                largeMegabytes,
                largeMillis / usualMillis);
    }

    /** The mean, of the working thread, so that a busy host matters little. */
    private static double cpuMillis(Work work, int runs) throws Exception {
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        for (int run = 0; run < runs; run++) {
            work.run();
        }
        return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e6 / runs;
    }

    /** The most that full collections during the work leave, over what one left before it. */
    private static double peakLiveMegabytes(Work work, long pauseMillis) throws Exception {
        long before = liveBytes();
        long peak = before;
        FutureTask<?> task = new FutureTask<>(() -> {
            work.run();
            return null;
        });
        new Thread(task).start();
        while (!task.isDone()) {
            Thread.sleep(Math.max(1, pauseMillis));
            peak = Math.max(peak, liveBytes());
        }
        task.get();
        return (peak - before) / (double) (1 << 20);
    }

    private static long liveBytes() {
        System.gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getCollectionUsage() != null)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
    }
}
