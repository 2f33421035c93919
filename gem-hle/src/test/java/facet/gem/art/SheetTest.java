package facet.gem.art;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SheetTest {
    private static final String TEXT = """
            ; two strips
            23:#  3A::
            #..   .#
            .##   ..

            DOT  DOT.mask
            .    #""";

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void readsDrawingsSideBySide(String lineEnd) {
        Sheet sheet = new Sheet("art.txt", TEXT.replace("\n", lineEnd));

        assertThat(sheet.drawing("23", 3, 2)).hasToString("#..\n.##\n");
        assertThat(sheet.drawing("3A", 2, 2)).hasToString(".#\n..\n");
        assertThat(sheet.drawing("DOT", 1, 1)).hasToString(".\n");
        assertThat(sheet.mask("DOT", 1, 1)).hasToString("#\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    ; note/##    | art.txt:2: pixels have no names above them
                    A/##/B       | art.txt:3: names have no pixels below them
                    A/B/##       | art.txt:1: names have no pixels below them
                    A B C/## ##  | art.txt:2: fewer drawings than names
                    A/##/## ##   | art.txt:3: more drawings than names
                    A/##/###     | art.txt:3: a drawing is 3 wide here and 2 above
                    A B/## #o    | art.txt:2: 'o' stands where '#' or '.' belongs
                    A/#//A:x/.   | art.txt:4: A is drawn twice
                    """)
    void namesTheLineOfAMistake(String lines, String message) {
        assertThatThrownBy(() -> new Sheet("art.txt", lines.replace('/', '\n'))).hasMessage(message);
    }

    @Test
    void takesDrawingsUpTo32Wide() {
        String row = "#" + ".".repeat(29) + "##";

        assertThat(new Sheet("art.txt", "A\n" + row).drawing("A", 32, 1)).hasToString(row + "\n");
        assertThatThrownBy(() -> new Sheet("art.txt", "A\n." + row))
                .hasMessage("art.txt:2: a drawing is more than 32 wide");
    }

    @Test
    void refusesAMissingOrMisshapenDrawing() {
        Sheet sheet = new Sheet("art.txt", TEXT);

        assertThatThrownBy(() -> sheet.drawing("41", 3, 2)).hasMessage("art.txt: 41 is not drawn");
        assertThatThrownBy(() -> sheet.drawing("23", 3, 8)).hasMessage("art.txt: 23 is 3x2, not 3x8");
        assertThatThrownBy(() -> sheet.drawing("23", 8, 2)).hasMessage("art.txt: 23 is 3x2, not 8x2");
    }

    @Test
    void refusesAMissingResource() {
        assertThatThrownBy(() -> Sheet.load("absent.txt")).hasMessage("absent.txt: no such resource");
    }
}
