package facet.automation.error;

/** The screen did not hold what a step looked for. The message says what it held instead. */
public final class ExpectationFailedException extends FacetException {
    private static final long serialVersionUID = 1;

    public ExpectationFailedException(String message) {
        super(message, null);
    }

    private ExpectationFailedException(String message, Throwable cause) {
        super(message, cause);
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
