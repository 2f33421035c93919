package facet.disk.image;

import facet.disk.FloppyDisk;
import facet.host.HostFiles;
import java.io.IOException;
import java.nio.file.Path;

/** Reads disk images by their content, whatever they are called, and writes them without risk to the old file. */
public final class DiskImages {
    /** Above the largest floppy disk in any format. */
    public static final int MAX_BYTES = 4 << 20;

    private DiskImages() {}

    public static FloppyDisk read(Path file) throws DiskImageException {
        try {
            return read(HostFiles.read(file, MAX_BYTES));
        } catch (IOException e) {
            throw new DiskImageException(file, HostFiles.cause(e), e);
        }
    }

    /** A failure's message gives the cause alone, for the caller to put a name before. */
    public static FloppyDisk read(byte[] image) throws DiskImageException {
        if (image.length == 0) {
            throw new DiskImageException("the file is empty");
        }
        return DiskFormat.of(image).decode(image);
    }

    /** Writes as {@link HostFiles#replace} does. */
    public static void write(Path file, FloppyDisk disk, DiskFormat format) throws DiskImageException {
        try {
            HostFiles.replace(file, format.encode(disk));
        } catch (IOException e) {
            throw new DiskImageException(file, "cannot write: " + HostFiles.cause(e), e);
        }
    }
}
