package facet.disk.image;

import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.format.DimImage;
import facet.disk.format.MsaImage;
import facet.disk.format.StImage;
import facet.disk.format.StxImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The kinds of image that can be written as well as read. */
public enum DiskFormat {
    /** All sectors in order, and nothing else. */
    ST,
    /** Magic Shadow Archiver: a header, then each track with its runs packed. */
    MSA,
    /** FastCopy Pro: a header, then the sectors. */
    DIM;

    /** The format for the changes to a file with these contents: its own, or MSA for an STX image. */
    public static DiskFormat of(byte[] image) {
        return MsaImage.hasMagic(image) || StxImage.hasMagic(image) ? MSA : DimImage.hasMagic(image) ? DIM : ST;
    }

    /** The format that a file's name ends in. */
    public static Optional<DiskFormat> byName(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> name.endsWith(format.extension()))
                .findFirst();
    }

    /** As in ".msa". */
    public String extension() {
        return "." + name().toLowerCase(Locale.ROOT);
    }

    public byte[] encode(FloppyDisk disk) {
        return switch (this) {
            case ST -> disk.bytes();
            case MSA -> MsaImage.encode(disk);
            case DIM -> DimImage.encode(disk);
        };
    }

    /** Whether every sector would be found again. An ST image has only the boot sector and its size to go by. */
    public boolean keepsShapeOf(FloppyDisk disk) {
        try {
            Geometry found = this == ST ? StImage.decode(disk.bytes()).geometry() : disk.geometry();
            return found.sides() == disk.geometry().sides()
                    && found.sectorsPerTrack() == disk.geometry().sectorsPerTrack();
        } catch (DiskImageException e) {
            return false;
        }
    }

    FloppyDisk decode(byte[] image) throws DiskImageException {
        return switch (this) {
            case ST -> StImage.decode(image);
            case MSA -> MsaImage.decode(image);
            case DIM -> DimImage.decode(image);
        };
    }
}
