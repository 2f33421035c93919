package facet.automation.error;

import facet.text.Printable;

/** The screen did not hold what a step looked for. The message says what it held instead. */
public final class ExpectationFailedException extends FacetException {
    private static final long serialVersionUID = 1;

    public ExpectationFailedException(String message) {
        super(message, null);
    }

    private ExpectationFailedException(String message, Throwable cause) {
        super(message, cause);
    }

    /** The same failure with one more line in its report. */
    public ExpectationFailedException with(String line) {
        return new ExpectationFailedException(getMessage() + "\n  " + Printable.of(line), this);
    }

    @Override
    public int exitStatus() {
        return 1;
    }

    @Override
    public ExpectationFailedException at(String place) {
        return new ExpectationFailedException(messageAt(place), this);
    }
}
