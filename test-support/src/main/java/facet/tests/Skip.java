package facet.tests;

import static org.junit.jupiter.api.Assumptions.abort;

/** Skips a test that lacks something. Maven does not show the reason, so that is printed too. */
public final class Skip {
    private Skip() {}

    @SuppressWarnings("TypeParameterUnusedInFormals") // It never returns.
    public static <T> T because(String reason) {
        String line = "Skipped: " + reason;
        System.err.println(line);
        return abort(line);
    }
}
