package facet.disk.format;

import facet.disk.archive.Unpacker;
import facet.disk.harddisk.PartitionTable;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Names the files that get handed over in place of a disk image. */
public final class ForeignFile {
    /** A kind of file, and what its first bytes look like when read as ISO 8859-1. */
    private record Kind(String name, Pattern start) {
        Kind(String name, String start) {
            this(name, Pattern.compile(start, Pattern.DOTALL));
        }
    }

    public static final String TEXT = "a text file";

    static final String HARD_DISK = "a hard-disk image";

    /** What may well be meant for an ST. */
    private static final List<Kind> UNSUPPORTED = List.of(
            new Kind("a RAR archive", "Rar!\\x1A\\x07"),
            new Kind("a ZOO archive", "ZOO .{16}\\xDC\\xA7\\xC4\\xFD"),
            new Kind("a tar archive", ".{257}ustar"),
            new Kind("an IPF image", "CAPS\\x00"),
            new Kind("an HxC (HFE) image", "HXC(PICFE|HFEV3)"),
            new Kind("a SuperCard Pro image", "SCP[\\x00-\\x2F]"),
            new Kind("a hard-disk image with each pair of bytes swapped", ".{454}(G[\\x01\\x81]ME|B[\\x01\\x81]MG)"),
            new Kind("a FAT32 image", ".{82}FAT32"),
            new Kind("a TOS ROM with each pair of bytes swapped", ".\\x60.{6}[\\xE0\\xFC]\\x00\\x00\\x00"));

    private static final Kind PROGRAM = new Kind("a TOS program", "\\x60\\x1A\\x00");

    private static final List<Kind> OTHERS = List.of(
            new Kind("a TOS ROM", "\\x60.{7}\\x00[\\xE0\\xFC]\\x00\\x00"),
            PROGRAM,
            new Kind("a Linux program", "\\x7FELF"),
            new Kind("a PNG picture", "\\x89PNG\\r\\n"),
            new Kind("a JPEG picture", "\\xFF\\xD8\\xFF[\\xC0-\\xFE]"),
            new Kind("a GIF picture", "GIF8[79]a"),
            new Kind("a PDF document", "%PDF-"),
            new Kind("a web page", "(?i)\\s*<(!doctype html|html)"),
            new Kind(TEXT, "(\\xFF\\xFE[\\t-~]\\x00|\\xFE\\xFF\\x00[\\t-~])"),
            // A formatter fills sectors with $E5, so that alone is no text.
            new Kind(TEXT, "(?=.*[ -~])[^\\x00-\\x08\\x0E-\\x19\\x1C-\\x1F]*+\\z"));

    /** Past the boot sector, which may be all text, and into what would be the FAT. */
    public static final int SAMPLE_BYTES = 4096;

    private ForeignFile() {}

    /** As in "a zip archive". */
    public static Optional<String> kindOf(byte[] file) {
        return unsupportedKindOf(file)
                .or(() -> Unpacker.describe(file))
                .or(() -> Optional.of(HARD_DISK).filter(kind -> PartitionTable.isHardDisk(file, file.length)))
                .or(() -> first(OTHERS, file));
    }

    static Optional<String> unsupportedKindOf(byte[] file) {
        return first(UNSUPPORTED, file);
    }

    static boolean isProgram(byte[] file) {
        return first(List.of(PROGRAM), file).isPresent();
    }

    /** What follows "this is". */
    static String refusal(String kind) {
        boolean canBeUnpacked = kind.endsWith("archive");
        return kind + ", not an ST, MSA, DIM or STX disk image" + (canBeUnpacked ? "; unpack it first" : "");
    }

    private static Optional<String> first(List<Kind> kinds, byte[] file) {
        String start = new String(file, 0, Math.min(file.length, SAMPLE_BYTES), StandardCharsets.ISO_8859_1);
        return kinds.stream()
                .filter(kind -> kind.start.matcher(start).lookingAt())
                .map(Kind::name)
                .findFirst();
    }
}
