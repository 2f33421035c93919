package facet.automation.media;

import facet.automation.error.BadInputException;
import facet.automation.options.MachineOptions;
import facet.automation.tos.BadRomException;
import facet.automation.tos.TosArchive;
import facet.automation.tos.TosImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The user's ROM files, bare or zipped. */
public final class RomFiles {
    private RomFiles() {}

    public static TosImage read(Path file) {
        byte[] contents = contentsOf(file);
        try {
            return TosArchive.isZip(contents) ? new TosArchive(contents).image() : TosImage.of(contents);
        } catch (BadRomException e) {
            throw BadInputException.about(file, String.valueOf(e.getMessage()));
        }
    }

    /** The same options, with a ROM that is among the media as their {@code --tos}. */
    public static MachineOptions liftFromMedia(MachineOptions options) {
        MachineOptions lifted = options;
        List<Path> others = new ArrayList<>();
        for (Path medium : options.media()) {
            if (!isRom(medium)) {
                others.add(medium);
            } else if (lifted.tos()
                    .filter(rom -> !UserFiles.areSame(rom, medium))
                    .isPresent()) {
                throw BadInputException.about(
                        medium, "a second ROM, after " + lifted.tos().orElseThrow());
            } else {
                lifted = lifted.withTos(medium);
            }
        }
        return lifted.withMedia(others);
    }

    /** A pipe cannot be looked into and then read, and a file that cannot be read is reported when it is. */
    private static boolean isRom(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] start = in.readNBytes(TosImage.HEADER_BYTES);
            return TosArchive.isZip(start) ? new TosArchive(contentsOf(file)).hasImage() : TosImage.hasRomHeader(start);
        } catch (IOException | BadRomException e) {
            return false;
        }
    }

    private static byte[] contentsOf(Path file) {
        return UserFiles.read(file, Media.LARGEST_MEGABYTES, "a TOS image");
    }
}
