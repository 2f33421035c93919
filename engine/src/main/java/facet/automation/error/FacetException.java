package facet.automation.error;

import org.jspecify.annotations.Nullable;

/** A failure whose message is the whole report for the user. */
public abstract sealed class FacetException extends RuntimeException
        permits ExpectationFailedException, BadInputException, GuestCrashException {
    private static final long serialVersionUID = 1;

    FacetException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** The status with which a command ends for this failure. */
    public abstract int exitStatus();

    /** The same failure, said to have happened at {@code place}, such as a script's file and line. */
    public abstract FacetException at(String place);

    final String messageAt(String place) {
        return place + ": " + getMessage();
    }
}
