package facet.gem.art;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import facet.text.AtariCharset;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The drawings against the metrics, which {@link FontRomTest} holds to the reference. */
class SystemFontTest {
    private static final String DIGITS = "0123456789";
    private static final String CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

    @ParameterizedTest
    @EnumSource
    void drawsEveryCodeButNullAndSpace(SystemFont font) {
        assertThat(IntStream.range(0, 256)
                        .filter(code -> Ink.of(font.glyph(code)).isBlank()))
                .containsExactly(0, 32);
    }

    /** Text can be read back from the screen only if no two characters look alike. */
    @ParameterizedTest
    @EnumSource
    void noTwoGlyphsAreAlike(SystemFont font) {
        Map<Bitmap, Integer> codes = new HashMap<>();
        for (int code = 1; code < 256; code++) {
            assertThat(codes.put(font.glyph(code), code)).as("twin of %d", code).isNull();
        }
    }

    @ParameterizedTest
    @EnumSource
    void lettersAndDigitsStandOnTheBaseline(SystemFont font) {
        String standing = DIGITS + CAPITALS.replace("Q", "") + "abcdefhiklmnorstuvwxz.!?üéâäàåêëèïîìÄÅÉæÆôöòûùÖÜßñÑÀÃÕ";
        for (char letter : standing.toCharArray()) {
            assertThat(ink(font, letter).bottom()).as("%c", letter).isEqualTo(baseline(font));
        }
    }

    @ParameterizedTest
    @EnumSource
    void descendersReachTheDescentLine(SystemFont font) {
        int descentLine = baseline(font) + FontMetrics.of(font).descent();
        for (char letter : "gjpqy,çÇÿµ".toCharArray()) {
            assertThat(ink(font, letter).bottom()).as("%c", letter).isEqualTo(descentLine);
        }
    }

    @ParameterizedTest
    @EnumSource
    void smallLettersReachTheHalfLine(SystemFont font) {
        int halfLine = baseline(font) - FontMetrics.of(font).half();
        for (char letter : "acegmnopqrsuvwxyz".toCharArray()) {
            assertThat(ink(font, letter).top()).as("%c", letter).isEqualTo(halfLine);
        }
    }

    @ParameterizedTest
    @EnumSource
    void theTallestLettersReachTheAscentLine(SystemFont font) {
        Ink letters = Ink.of(font, IntStream.range(0, 128).filter(Character::isLetterOrDigit));
        assertThat(letters.top())
                .isEqualTo(baseline(font) - FontMetrics.of(font).ascent());
    }

    @ParameterizedTest
    @EnumSource
    void capitalsDigitsAndAscendersAreEquallyTall(SystemFont font) {
        int capitalTop = ink(font, 'H').top();
        for (char letter : (DIGITS + CAPITALS + "bdfhkl").toCharArray()) {
            assertThat(ink(font, letter).top()).as("%c", letter).isEqualTo(capitalTop);
        }
    }

    @ParameterizedTest
    @EnumSource
    void lettersLeaveAGapToTheirRight(SystemFont font) {
        Ink letters = Ink.of(font, IntStream.range(0, 256).filter(c -> Character.isLetter(AtariCharset.toUnicode(c))));
        assertThat(letters.right()).isEqualTo(FontMetrics.of(font).maxCharWidth() - 1);
    }

    @ParameterizedTest
    @EnumSource
    void theCellSpansTopLineToBottomLine(SystemFont font) {
        assertThat(baseline(font) + 1 + FontMetrics.of(font).bottom()).isEqualTo(font.cellHeight());
    }

    @Test
    void digitsKeepWithinTheirBounds() {
        assertThat(Ink.of(SystemFont.SMALL, DIGITS.chars())).isEqualTo(new Ink(0, 0, 4, 4));
        assertThat(Ink.of(SystemFont.MEDIUM, DIGITS.chars())).isEqualTo(new Ink(1, 1, 6, 6));
    }

    @ParameterizedTest
    @EnumSource
    void theHalvesOfTheIntegralSignJoin(SystemFont font) {
        int upperEnd = font.glyph(AtariCharset.fromUnicode('⌠')).word(0, font.cellHeight() - 1);
        int lowerStart = font.glyph(AtariCharset.fromUnicode('⌡')).word(0, 0);
        assertThat(upperEnd).isNotZero().isEqualTo(lowerStart);
    }

    @Test
    void refusesCodesOutsideTheSet() {
        assertThatThrownBy(() -> SystemFont.LARGE.glyph(256)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> SystemFont.LARGE.glyph(-1)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    private static int baseline(SystemFont font) {
        return FontMetrics.of(font).top();
    }

    private static Ink ink(SystemFont font, char letter) {
        return Ink.of(font.glyph(AtariCharset.fromUnicode(letter)));
    }
}
