package facet.disk;

import static org.assertj.core.api.Assertions.assertThat;

import facet.disk.name.DosName;
import java.time.LocalDateTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DosPathTest {
    @ParameterizedTest
    @CsvSource({
        "x.prg, \\GAMES\\X.PRG",
        "\\auto\\\\x.prg, \\AUTO\\X.PRG",
        "longfilename.text, \\GAMES\\LONGFILE.TEX",
        "a.b.c, \\GAMES\\A.B",
        "name., \\GAMES\\NAME",
        "'a   .b  ', \\GAMES\\A.B",
        "été, \\GAMES\\éTé",
        ".\\sub\\, \\GAMES\\SUB",
        "..\\..\\..\\x, \\X",
        "'', \\GAMES"
    })
    void resolvesAndNormalises(String path, String expected) {
        assertThat(DosPath.parse("games").resolve(path)).hasToString(expected);
    }

    @Test
    void knowsWhatLiesInsideWhat() {
        assertThat(DosPath.parse("a\\b").startsWith(DosPath.parse("A"))).isTrue();
        assertThat(DosPath.parse("ab").startsWith(DosPath.parse("A"))).isFalse();
        assertThat(DosPath.ROOT.parent()).isEqualTo(DosPath.ROOT);
    }

    @ParameterizedTest
    @CsvSource({
        "*.*, README, true",
        "*.*, .., true",
        "*.acc, REVERSI.ACC, true",
        "*, README.TXT, false",
        "R*X.A*, REVERSI.ACC, true",
        "A??.?, A.B, true",
        "A?, ABC, false",
        "*.PRG, X.PRX, false"
    })
    void matchesWildcards(String pattern, String name, boolean matches) {
        assertThat(DosName.matches(pattern, name)).isEqualTo(matches);
    }

    @Test
    void packsDatesAsGemdosDoes() {
        assertThat(DosTimestamp.of(LocalDateTime.of(1986, 10, 1, 12, 34, 57)))
                .isEqualTo(new DosTimestamp(0b0000110_1010_00001, 0b01100_100010_11100));
        assertThat(DosTimestamp.of(LocalDateTime.of(1970, 5, 5, 5, 5))).isEqualTo(new DosTimestamp(0x0021, 0));
    }
}
