package facet.automation.error;

import facet.host.HostFiles;
import facet.text.Printable;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** An option, script or file cannot be used. The message is one line that names it and the cause. */
public final class BadInputException extends FacetException {
    private static final long serialVersionUID = 1;

    public BadInputException(String message) {
        this(message, null);
    }

    private BadInputException(String message, @Nullable Throwable cause) {
        super(Printable.of(message), cause);
    }

    public static BadInputException about(Path file, String problem) {
        return new BadInputException(file + ": " + problem);
    }

    public static BadInputException unreadable(Path file, IOException cause) {
        return new BadInputException(file + ": " + HostFiles.cause(cause), cause);
    }

    public static BadInputException unwritable(Path file, IOException cause) {
        return new BadInputException(file + ": cannot be written: " + HostFiles.cause(cause), cause);
    }

    @Override
    public int exitStatus() {
        return 2;
    }

    @Override
    public BadInputException at(String place) {
        return new BadInputException(messageAt(place), this);
    }
}
