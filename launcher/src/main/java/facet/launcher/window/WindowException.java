package facet.launcher.window;

import facet.text.Printable;

/** The host cannot show a window. The message is one line for the user. */
public final class WindowException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    WindowException(String cause) {
        super("cannot show a window (" + Printable.of(cause) + "); `facet replay SCRIPT` runs without one");
    }
}
