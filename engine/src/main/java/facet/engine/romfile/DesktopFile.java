package facet.engine.romfile;

import facet.text.AtariCharset;
import facet.tos.system.DesktopSettings;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The desktop file of Atari's ROMs, and of EmuTOS. */
public record DesktopFile(TosImage tos) implements DesktopSettings {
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

    @Override
    public List<String> names() {
        return tos.desktopFiles();
    }

    @Override
    public byte[] starting(@Nullable String program, byte @Nullable [] own, int drives) {
        String text = own != null
                ? AtariCharset.decode(own)
                : tos.isEmuTos() ? EMUTOS_OWN_DESKTOP : PLAIN_DESKTOP.replace("#T", iconsOf(drives) + "#T");
        List<String> lines = text.lines().filter(line -> !line.startsWith("#Z")).toList();
        // The AES reads only the file's start, and the control panel's lines, or EmuTOS's revision, must stay first.
        long leading =
                lines.stream().takeWhile(line -> line.matches("(#[a-dR].*)?")).count();
        Stream<String> all = Stream.of(
                        lines.stream().limit(leading),
                        Stream.ofNullable(program).map(DesktopFile::startLine),
                        lines.stream().skip(leading))
                .flatMap(part -> part);
        return AtariCharset.encode(String.join("\r\n", all.toList()) + "\r\n");
    }

    private static String startLine(String program) {
        boolean usesGem = !program.endsWith(".TOS") && !program.endsWith(".TTP");
        return "#Z " + (usesGem ? "01 " : "00 ") + program + "@";
    }

    /** In columns of four, beside the floppies. */
    private static String iconsOf(int drives) {
        return IntStream.range(2, Short.SIZE)
                .filter(drive -> (drives >> drive & 1) != 0)
                .mapToObj(drive -> String.format(
                        Locale.ROOT,
                        "#M %02X %02X 00 FF %c HARD DISK@ @\n",
                        (drive + 2) / 4,
                        (drive + 2) % 4,
                        'A' + drive))
                .collect(Collectors.joining());
    }
}
