package facet.gem.art;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import facet.gem.GemAnswers;
import facet.hardware.video.Resolution;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Reads the image as a guest would, at the offsets of FONT_HDR in tos.hyp. */
class FontRomTest {
    private static final int ADDRESS = 0xFC1002;

    private static final int FONT_ID = 0;
    private static final int NAME = 4;
    private static final int FIRST_ADE = 36;
    private static final int LIGHTEN = 62;
    private static final int SKEW = 64;
    private static final int FLAGS = 66;
    private static final int HOR_TABLE = 68;
    private static final int OFF_TABLE = 72;
    private static final int DAT_TABLE = 76;
    private static final int FORM_WIDTH = 80;
    private static final int FORM_HEIGHT = 82;

    private final FontRom rom = new FontRom(ADDRESS);
    private final ByteBuffer image = ByteBuffer.wrap(rom.image());

    @Test
    void headersAgreeWithTheReference() {
        List<String> expected = GemAnswers.lines(Resolution.HIGH).stream()
                .filter(line -> line.startsWith("font "))
                .map(line -> line.replaceAll(" \\([^)]*\\) =", ""))
                .toList();

        assertThat(Stream.of(SystemFont.values()).map(rom::header).map(this::describe))
                .containsExactlyElementsOf(expected);
    }

    @ParameterizedTest
    @EnumSource
    void tablesAreWordAligned(SystemFont font) {
        int header = rom.header(font);
        assertThat(List.of(header, pointer(header + OFF_TABLE), pointer(header + DAT_TABLE), word(header + FORM_WIDTH)))
                .allMatch(value -> value % 2 == 0);
        assertThat(pointer(header + HOR_TABLE)).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void everyGlyphReadsBack(SystemFont font) {
        for (int code = 0; code < 256; code++) {
            assertThat(readGlyph(rom.header(font), code))
                    .as("code %d", code)
                    .isEqualTo(font.glyph(code).toString());
        }
    }

    @Test
    void refusesAnOddAddress() {
        assertThatThrownBy(() -> new FontRom(0x1001)).hasMessage("Fonts need an even address, not $1001");
    }

    /** The reference's line for a font, less its field names. */
    private String describe(int header) {
        String name = new String(image.array(), header + NAME - ADDRESS, 32, US_ASCII);
        return String.format(
                Locale.ROOT,
                "font \"%s\" %s ; %s ; 0x%04x 0x%04x 0x%04x ; %s",
                name.substring(0, name.indexOf('\0')),
                words(header + FONT_ID, 2),
                words(header + FIRST_ADE, 13),
                word(header + LIGHTEN),
                word(header + SKEW),
                word(header + FLAGS),
                words(header + FORM_WIDTH, 2));
    }

    private String readGlyph(int header, int code) {
        int entry = pointer(header + OFF_TABLE) + 2 * (code - word(header + FIRST_ADE));
        StringBuilder drawing = new StringBuilder();
        for (int y = 0; y < word(header + FORM_HEIGHT); y++) {
            int row = pointer(header + DAT_TABLE) + y * word(header + FORM_WIDTH);
            for (int x = word(entry); x < word(entry + 2); x++) {
                drawing.append((word(row + x / 16 * 2) & (0x8000 >> (x % 16))) != 0 ? '#' : '.');
            }
            drawing.append('\n');
        }
        return drawing.toString();
    }

    private String words(int address, int count) {
        return IntStream.range(0, count)
                .mapToObj(index -> String.valueOf(word(address + 2 * index)))
                .collect(Collectors.joining(" "));
    }

    private int word(int address) {
        return image.getChar(address - ADDRESS);
    }

    private int pointer(int address) {
        return image.getInt(address - ADDRESS);
    }
}
