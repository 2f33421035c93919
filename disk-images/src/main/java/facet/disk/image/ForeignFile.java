package facet.disk.image;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Names the files that get handed over in place of a disk image. */
final class ForeignFile {
    /** A kind of file, and what its first bytes look like when read as ISO 8859-1. */
    private record Kind(String name, String start) {}

    private static final List<Kind> KINDS = List.of(
            new Kind("a zip archive", "PK(\\x03\\x04|\\x05\\x06|00PK)"),
            new Kind("a gzip file", "\\x1F\\x8B\\x08"),
            new Kind("a 7z archive", "7z\\xBC\\xAF\\x27\\x1C"),
            new Kind("a RAR archive", "Rar!\\x1A\\x07"),
            new Kind("an LZH archive", "..-l[hz][0-9a-z]-"),
            new Kind("an ARC archive", "\\x1A[\\x01-\\x09][!-~]{1,12}\\x00"),
            new Kind("a Pasti (STX) image", "RSY\\x00"),
            new Kind("an IPF image", "CAPS\\x00"),
            new Kind("a FastCopy (DIM) image", "BB.[\\x00\\x01].{2}[\\x00\\x01]"),
            new Kind("a TOS ROM", "\\x60.{7}\\x00[\\xE0\\xFC]\\x00\\x00"),
            new Kind("a TOS program", "\\x60\\x1A\\x00"),
            new Kind("a Linux program", "\\x7FELF"),
            new Kind("a PNG picture", "\\x89PNG\\r\\n"),
            new Kind("a JPEG picture", "\\xFF\\xD8\\xFF[\\xC0-\\xFE]"),
            new Kind("a GIF picture", "GIF8[79]a"),
            new Kind("a PDF document", "%PDF-"),
            new Kind("a web page", "(?i)\\s*<(!doctype html|html)"),
            new Kind("a text file", "(\\xFF\\xFE[\\t-~]\\x00|\\xFE\\xFF\\x00[\\t-~])"),
            // A formatter fills sectors with $E5, so that alone is no text.
            new Kind("a text file", "(?=.*[ -~])[^\\x00-\\x08\\x0E-\\x19\\x1C-\\x1F]*+\\z"));

    /** Past the boot sector, which may be all text, and into what would be the FAT. */
    private static final int SAMPLE_BYTES = 4096;

    private ForeignFile() {}

    /** As in "a zip archive". */
    static Optional<String> kindOf(byte[] file) {
        String start = new String(file, 0, Math.min(file.length, SAMPLE_BYTES), StandardCharsets.ISO_8859_1);
        return KINDS.stream()
                .filter(kind -> Pattern.compile(kind.start, Pattern.DOTALL)
                        .matcher(start)
                        .lookingAt())
                .map(Kind::name)
                .findFirst();
    }
}
