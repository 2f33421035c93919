package facet.soak;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.LongSupplier;

/** Finds a loop in the host's code. It counts the thread's own CPU time, so a busy computer raises no alarm. */
record Watchdog(Duration patience) {
    /** Fails, with the work's stack, if it uses up the patience while {@code progress} stands still. */
    void watch(Action work, LongSupplier progress) throws InterruptedException {
        FutureTask<?> task = new FutureTask<>(() -> {
            work.run();
            return null;
        });
        Thread thread = new Thread(task);
        thread.setDaemon(true);
        thread.start();
        long lastProgress = progress.getAsLong();
        long lastTime = 0;
        while (true) {
            try {
                task.get(patience.toMillis() / 10, TimeUnit.MILLISECONDS);
                return;
            } catch (ExecutionException failure) {
                throw new AssertionError(failure.getCause());
            } catch (TimeoutException stillWorking) {
                long time = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
                if (progress.getAsLong() != lastProgress) {
                    lastProgress = progress.getAsLong();
                    lastTime = time;
                } else if (time - lastTime > patience.toNanos()) {
                    AssertionError hang = new AssertionError("The host makes no progress here");
                    hang.setStackTrace(thread.getStackTrace());
                    throw hang;
                }
            }
        }
    }
}
