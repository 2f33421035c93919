package facet.disk.image;

import facet.disk.FloppyDisk;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The kinds of image that can be read and written. */
public enum DiskFormat {
    /** All sectors in order, and nothing else. */
    ST,
    /** Magic Shadow Archiver: a header, then each track with its runs packed. */
    MSA;

    /** The format that a file's contents are read as. It says nothing of whether they are a sound image. */
    public static DiskFormat of(byte[] image) {
        return MsaImage.hasMagic(image) ? MSA : ST;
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
        };
    }

    FloppyDisk decode(byte[] image) throws DiskImageException {
        return switch (this) {
            case ST -> StImage.decode(image);
            case MSA -> MsaImage.decode(image);
        };
    }
}
