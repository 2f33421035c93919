package facet.tos.program;

/** A file that TOS would not load. The message gives the reason. */
public final class BadProgramException extends Exception {
    private static final long serialVersionUID = 1;

    BadProgramException(String reason) {
        super(reason);
    }
}
