package facet.engine.media;

import facet.engine.romfile.TosImage;
import facet.text.AtariCharset;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The desktop's settings file, which is how a ROM is told to start a program after boot. */
final class DesktopFile {
    /** Atari's desktop shows only what its file lists: here two drives, the trash and the kinds of file. */
    private static final String PLAIN_DESKTOP = """
            #a000000
            #b000000
            #c7770007000600070055200505552220770557075055507703111103
            #d
            #E 18 11
            #W 00 00 00 07 26 0C 00 @
            #W 00 00 02 0B 26 09 00 @
            #W 00 00 0A 0F 1A 09 00 @
            #W 00 00 0E 01 1A 09 00 @
            #M 00 00 00 FF A FLOPPY DISK@ @
            #M 00 01 00 FF B FLOPPY DISK@ @
            #T 00 03 02 FF   TRASH@ @
            #F FF 04   @ *.*@
            #D FF 01   @ *.*@
            #G 03 FF   *.APP@ @
            #G 03 FF   *.PRG@ @
            #P 03 FF   *.TTP@ @
            #F 03 04   *.TOS@ @
            """;

    /** EmuTOS starts the program of such a file, but keeps its own desktop, since the file does not begin with #. */
    private static final String EMUTOS_OWN_DESKTOP = "\n";

    private DesktopFile() {}

    /** The disk's own file, or else a plain one, with this program in place of any that it starts. */
    static byte[] starting(String program, TosImage tos, byte @Nullable [] own) {
        String text = own != null ? AtariCharset.decode(own) : tos.isEmuTos() ? EMUTOS_OWN_DESKTOP : PLAIN_DESKTOP;
        List<String> lines = text.lines().filter(line -> !line.startsWith("#Z")).toList();
        // The AES reads only the file's start, and the control panel's lines, or EmuTOS's revision, must stay first.
        long leading =
                lines.stream().takeWhile(line -> line.matches("(#[a-dR].*)?")).count();
        boolean usesGem = !program.endsWith(".TOS") && !program.endsWith(".TTP");
        String start = "#Z " + (usesGem ? "01 " : "00 ") + program + "@";
        Stream<String> all = Stream.of(
                        lines.stream().limit(leading),
                        Stream.of(start),
                        lines.stream().skip(leading))
                .flatMap(part -> part);
        return AtariCharset.encode(String.join("\r\n", all.toList()) + "\r\n");
    }
}
