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

    interface Work {
        void run() throws Exception;
    }

    /** Makes inputs of that size in an empty folder, and returns the work on them, which can be repeated. */
    interface Preparation {
        Work prepare(Path folder, int size) throws Exception;
    }

    record Workload(String name, int usualSize, Preparation preparation) {}

    private record Cost(double millis, double megabytes) {}

    private Scaling() {}

    /** {@code [TIMES [WORD]]} multiplies the usual sizes, and chooses the workloads with that in their names. */
    public static void main(String[] arguments) throws Exception {
        double times = arguments.length > 0 ? Double.parseDouble(arguments[0]) : 1;
        report(System.out, times, arguments.length > 1 ? arguments[1] : "");
    }

    private static void report(PrintStream out, double times, String word) throws Exception {
        out.println("| Work | Size | CPU ms | Live MB | Ten times: CPU ms | Live MB | Ratio of times |");
        out.println("|---|---|---|---|---|---|---|");
        for (Workload workload : ScaledWorkloads.ALL) {
            if (workload.name().contains(word)) {
                int size = (int) (workload.usualSize() * times);
                // The larger one goes first, so that both run compiled code.
                Cost large = measure(workload, size * FACTOR);
                Cost usual = measure(workload, size);
                out.printf(
                        Locale.ROOT,
                        "| %s | %,d | %.1f | %.1f | %.1f | %.1f | %.1f |%n",
                        workload.name(),
                        size,
                        usual.millis(),
                        usual.megabytes(),
                        large.millis(),
                        large.megabytes(),
                        large.millis() / usual.millis());
            }
        }
    }

    private static Cost measure(Workload workload, int size) throws Exception {
        Path folder = Files.createTempDirectory("facet-scaling");
        try {
            Work work = workload.preparation().prepare(folder, size);
            double first = cpuMillis(work);
            double megabytes = peakLiveMegabytes(work, (long) first / HEAP_SAMPLES);
            return new Cost(Math.min(first, cpuMillis(work)), megabytes);
        } finally {
            Folders.delete(folder);
        }
    }

    /** Of the working thread, so that a busy host matters little. */
    private static double cpuMillis(Work work) throws Exception {
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        work.run();
        return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e6;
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
