package facet.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AtariCharsetTest {
    /** The ends of each row of ATARIST.TXT, and the look-alikes. */
    @ParameterizedTest
    @CsvSource({
        "0x41, LATIN CAPITAL LETTER A",
        "0x7F, DELETE",
        "0x80, LATIN CAPITAL LETTER C WITH CEDILLA",
        "0x9E, LATIN SMALL LETTER SHARP S",
        "0x9F, LATIN SMALL LETTER F WITH HOOK",
        "0xA9, REVERSED NOT SIGN",
        "0xB0, LATIN SMALL LETTER A WITH TILDE",
        "0xBD, COPYRIGHT SIGN",
        "0xC2, HEBREW LETTER ALEF",
        "0xDC, HEBREW LETTER FINAL TSADI",
        "0xDE, LOGICAL AND",
        "0xE1, GREEK SMALL LETTER BETA",
        "0xE6, MICRO SIGN",
        "0xEA, GREEK CAPITAL LETTER OMEGA",
        "0xF9, BULLET OPERATOR",
        "0xFA, MIDDLE DOT",
        "0xFF, MACRON"
    })
    void mapsAsUnicodeDoes(int code, String name) {
        assertThat(Character.getName(AtariCharset.toUnicode(code))).isEqualTo(name);
    }

    @Test
    void everyCodeSurvivesAString() {
        byte[] codes = new byte[256];
        for (int code = 0; code < codes.length; code++) {
            codes[code] = (byte) code;
        }
        assertThat(AtariCharset.encode(AtariCharset.decode(codes))).isEqualTo(codes);
    }

    @Test
    void aForeignCharacterBecomesAQuestionMark() {
        assertThat(AtariCharset.fromUnicode('€')).isEqualTo(-1);
        assertThat(AtariCharset.encode("1€")).containsExactly('1', '?');
    }

    @Test
    void printableTextHasNoControls() {
        assertThat(Printable.of("é\033[2J\n\u009B\u202E")).isEqualTo("é\\x1B[2J\\x0A\\x9B\\" + "u202E");
    }
}
