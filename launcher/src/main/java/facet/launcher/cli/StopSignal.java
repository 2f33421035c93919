package facet.launcher.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl+C and SIGTERM into a request to stop, and keeps the process alive until its files are complete. */
final class StopSignal implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 20;

    private final CountDownLatch finished = new CountDownLatch(1);
    private final Thread hook = new Thread(this::requestAndWait, "stop");
    private volatile boolean raised;
    private boolean installed;

    /** Until this is called, a signal ends the process at once. */
    void install() {
        if (!installed) {
            installed = true;
            Runtime.getRuntime().addShutdownHook(hook);
        }
    }

    boolean isRaised() {
        return raised;
    }

    private void requestAndWait() {
        raised = true;
        try {
            finished.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        finished.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // The hook is running, and has just been let go.
        }
    }
}
