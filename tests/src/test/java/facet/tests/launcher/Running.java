package facet.tests.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

/** A process that a test started. Closing it ends it, whatever became of the test. */
record Running(Process process, Path outFile, Path errFile) implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 60;
    private static final int POLL_MILLIS = 25;

    /** Its output is kept in {@code folder}. */
    static Running start(ProcessBuilder command, Path folder) throws IOException {
        Path out = Files.createTempFile(folder, "process", ".out");
        Path err = Files.createTempFile(folder, "process", ".err");
        return new Running(
                command.redirectOutput(out.toFile()).redirectError(err.toFile()).start(), out, err);
    }

    String out() throws IOException {
        return Files.readString(outFile);
    }

    String err() throws IOException {
        return Files.readString(errFile);
    }

    /** Waits for something that this process should bring about. */
    void await(String what, Callable<Boolean> condition) throws Exception {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!condition.call()) {
            if (!process.isAlive() || System.nanoTime() - deadline > 0) {
                throw new AssertionError("waited in vain for " + what + "; standard error: " + err());
            }
            Thread.sleep(POLL_MILLIS);
        }
    }

    Outcome finish() throws Exception {
        try (this) {
            assertThat(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS))
                    .as("the process ended; standard error: %s", err())
                    .isTrue();
            return new Outcome(process.exitValue(), out(), err());
        }
    }

    /** Sends SIGTERM. */
    Outcome terminate() throws Exception {
        process.destroy();
        return finish();
    }

    @Override
    public void close() throws InterruptedException {
        process.destroyForcibly().waitFor();
    }
}
