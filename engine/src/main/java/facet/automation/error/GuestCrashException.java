package facet.automation.error;

/** A guest program crashed. */
public final class GuestCrashException extends FacetException {
    private static final long serialVersionUID = 1;

    public GuestCrashException(String message) {
        super(message, null);
    }

    private GuestCrashException(String message, Throwable cause) {
        super(message, cause);
    }

    @Override
    public int exitStatus() {
        return 3;
    }

    @Override
    public GuestCrashException at(String place) {
        return new GuestCrashException(messageAt(place), this);
    }
}
