package facet.disk.archive;

import java.io.IOException;

/** Why an archive was not unpacked, in words for the user and without the archive's name. */
public final class ArchiveException extends IOException {
    private static final long serialVersionUID = 1;

    ArchiveException(String problem) {
        super(problem);
    }
}
