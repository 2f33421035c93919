package facet.disk.image;

import facet.text.Printable;
import java.io.IOException;
import java.nio.file.Path;

/** Why an image was not read or written, in one line that names the file if there is one. */
public final class DiskImageException extends IOException {
    private static final long serialVersionUID = 1;

    public DiskImageException(String problem) {
        super(problem);
    }

    public DiskImageException(Path file, String problem, IOException cause) {
        super(Printable.of(file + ": " + problem), cause);
    }
}
