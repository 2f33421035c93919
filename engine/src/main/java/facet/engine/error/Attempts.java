package facet.engine.error;

import facet.automation.error.BadInputException;
import java.util.ArrayList;
import java.util.List;

/** Work on several files, of which one's failure must not keep the others back. */
public final class Attempts {
    private Attempts() {}

    /** Runs them all, and then throws one {@link BadInputException} that names every failure. */
    public static void runAll(List<Runnable> attempts) {
        List<String> failures = new ArrayList<>();
        for (Runnable attempt : attempts) {
            try {
                attempt.run();
            } catch (BadInputException e) {
                failures.add(e.getMessage());
            }
        }
        if (!failures.isEmpty()) {
            throw new BadInputException(String.join("; ", failures));
        }
    }
}
