package facet.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextLinesTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16BE", "UTF-16LE"})
    void everyCodePointIsText(String charset) throws IOException {
        String text = new String(new int[] {'a', 0xFFFD, 0xFFFF, 0x1F3FF, 0x10FFFF}, 0, 5);

        String line = firstLine(("\uFEFF" + text).getBytes(charset));

        assertThat(line).isEqualTo(text);
        assertThat(TextLines.isMalformed(line)).isFalse();
    }

    /** Latin-1, a cut-off sequence, a stray byte after a pair, and half a pair in UTF-8 and in UTF-16. */
    @ParameterizedTest
    @ValueSource(
            strings = {"6162e963", "6162f09f8f", "6162f09f8fbfff", "6162edbfbf", "feff0061dfff", "feff0061d83c0062"})
    void otherBytesAreMalformed(String hex) throws IOException {
        assertThat(TextLines.isMalformed(firstLine(HexFormat.of().parseHex(hex))))
                .isTrue();
    }

    private static String firstLine(byte[] bytes) throws IOException {
        try (TextLines lines = new TextLines(new ByteArrayInputStream(bytes))) {
            return lines.next();
        }
    }
}
