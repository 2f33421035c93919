package facet.launcher.cli;

import static java.util.stream.Collectors.joining;

import facet.automation.error.ExpectationFailedException;
import facet.automation.error.FacetException;
import facet.text.Printable;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How one script went. */
record ScriptResult(
        Path script,
        Duration time,
        List<String> notices,
        @Nullable FacetException failure) {
    /** {@code replay} gets a sink for the machine's notices. */
    static ScriptResult of(Path script, Consumer<Consumer<String>> replay) {
        List<String> notices = new ArrayList<>();
        long start = System.nanoTime();
        FacetException failure = null;
        try {
            replay.accept(notices::add);
        } catch (FacetException e) {
            failure = e;
        }
        return new ScriptResult(script, Duration.ofNanos(System.nanoTime() - start), List.copyOf(notices), failure);
    }

    /** For a script that was stopped, or whose turn has not come. */
    static ScriptResult unfinished(Path script) {
        return new ScriptResult(script, Duration.ZERO, List.of(), stopped(script));
    }

    static FacetException stopped(Path script) {
        return new ExpectationFailedException(Printable.of(script + ": stopped before its end"));
    }

    int status() {
        return failure == null ? ExitStatus.SUCCESS : failure.exitStatus();
    }

    String verdict() {
        if (failure == null) {
            return "passed";
        }
        return status() == ExitStatus.MISMATCH ? "FAILED" : status() == ExitStatus.BAD_INPUT ? "REFUSED" : "CRASHED";
    }

    /** The failure, and any that followed it, such as a disk that could not be saved. */
    String report() {
        return failure == null
                ? ""
                : Stream.concat(Stream.of(failure), Stream.of(failure.getSuppressed()))
                        .map(Throwable::getMessage)
                        .collect(joining("\n"));
    }

    static String seconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).toPlainString();
    }
}
