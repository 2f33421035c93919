package facet.automation.log;

import facet.text.Printable;
import java.io.IOException;
import java.nio.file.Path;

/** Why a file could not be read as a call log, in one line that names it. */
public final class CallLogException extends IOException {
    private static final long serialVersionUID = 1;

    public CallLogException(Path file, String problem) {
        super(Printable.of(file + ": " + problem));
    }
}
