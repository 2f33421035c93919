package facet.engine.romfile;

/** A file is no ROM that an ST can run. The message is the reason, to follow the file's name. */
public final class BadRomException extends Exception {
    private static final long serialVersionUID = 1;

    BadRomException(String reason) {
        super(reason);
    }
}
