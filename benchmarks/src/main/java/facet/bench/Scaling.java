package facet.bench;

import facet.tests.Folders;
import facet.tests.Heap;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;

/** What a script, a log and a host folder cost at a usual size and at ten times that. */
final class Scaling {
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

    record Job(String name, int usualSize, Preparation preparation) {}

    private Scaling() {}

    static void report(Path scratch) throws Exception {
        Table table = new Table("Work", "Size", "CPU ms", "Live MB", "Ten times: CPU ms", "Live MB", "Ratio of times");
        for (Job job : ScaledJobs.ALL) {
            Path folder = Files.createTempDirectory(scratch, "job");
            measure(job, folder, table);
            Folders.delete(folder);
        }
    }

    private static void measure(Job job, Path folder, Table table) throws Exception {
        int size = job.usualSize();
        Work usual = job.preparation().prepare(Files.createDirectory(folder.resolve("usual")), size);
        Work large = job.preparation().prepare(Files.createDirectory(folder.resolve("large")), size * FACTOR);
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
        table.row(
                job.name(), size, usualMillis, usualMegabytes, largeMillis, largeMegabytes, largeMillis / usualMillis);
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
        long before = Heap.liveBytes();
        long peak = before;
        FutureTask<?> task = new FutureTask<>(() -> {
            work.run();
            return null;
        });
        new Thread(task).start();
        while (!task.isDone()) {
            Thread.sleep(Math.max(1, pauseMillis));
            peak = Math.max(peak, Heap.liveBytes());
        }
        task.get();
        return (peak - before) / Heap.MEGABYTE;
    }
}
