package facet.disk.image;

import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.filesystem.BootSector;
import facet.disk.format.MediumFile;
import facet.disk.format.StxImage;
import facet.host.Backups;
import facet.host.HostFiles;
import java.io.IOException;
import java.nio.file.Path;

/** Reads disk images by their content, whatever they are called, and writes them without risk to the old file. */
public final class DiskImages {
    private DiskImages() {}

    /** An image, an archive that holds one, or a path into an archive. */
    public static FloppyDisk read(Path file) throws DiskImageException {
        try {
            return read(MediumFile.read(file).onlyDisk().contents());
        } catch (IOException e) {
            throw new DiskImageException(file, HostFiles.cause(e), e);
        }
    }

    /** A failure's message gives the cause alone, for the caller to put a name before. */
    public static FloppyDisk read(byte[] image) throws DiskImageException {
        if (image.length == 0) {
            throw new DiskImageException("the file is empty");
        }
        return isStx(image) ? StxImage.decode(image) : DiskFormat.of(image).decode(image);
    }

    /** Whether the contents say that they are an image, be it sound or not. A game's ST image may not say so. */
    public static boolean isImage(byte[] contents) {
        BootSector boot = new BootSector(contents);
        boolean hasTracks = contents.length > Geometry.SECTOR_BYTES;
        return DiskFormat.of(contents) != DiskFormat.ST
                || (hasTracks && boot.describesTracks())
                || (hasTracks && boot.isExecutable() && contents.length % Geometry.SECTOR_BYTES == 0);
    }

    /** Such an image is read, but never written. */
    public static boolean isStx(byte[] image) {
        return StxImage.hasMagic(image);
    }

    /** Writes as {@link Backups#replace} does. */
    public static void write(Path file, FloppyDisk disk, DiskFormat format) throws DiskImageException {
        try {
            Backups.usual().replace(file, format.encode(disk));
        } catch (IOException e) {
            throw new DiskImageException(file, "cannot write: " + HostFiles.cause(e), e);
        }
    }
}
