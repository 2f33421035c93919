package facet.gem.bios;

import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.Rig;
import facet.hardware.ikbd.Key;
import facet.tos.call.BiosFunction;
import facet.tos.keyboard.KeyTable;
import facet.tos.keyboard.Keystroke;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyboardTest {
    private static final int CONSOLE = 2;

    private final Rig rig = new Rig();

    /** From the table of keystrokes in the GEM Programmer's Guide. */
    @ParameterizedTest
    @CsvSource({
        "A, 1E61",
        "RIGHT_SHIFT A, 1E41",
        "CONTROL C, 2E03",
        "ALTERNATE A, 1E00",
        "LEFT_SHIFT DIGIT_2, 0340",
        "ALTERNATE DIGIT_1, 7800",
        "RETURN, 1C0D",
        "ESCAPE, 011B",
        "DELETE, 537F",
        "F1, 3B00",
        "LEFT_SHIFT F10, 5D00",
        "UP, 4800",
        "LEFT_SHIFT UP, 4838",
        "LEFT_SHIFT RIGHT, 4D36",
        "LEFT_SHIFT INSERT, 5230",
        "CONTROL LEFT, 7300",
        "HELP, 6200",
        "KEYPAD_7, 6737",
        "KEYPAD_ENTER, 720D",
    })
    void keysGiveTheirDocumentedCodes(String keys, String code) {
        rig.strike(Arrays.stream(keys.split(" ")).map(Key::valueOf).toArray(Key[]::new));
        int expected = Integer.parseInt(code, 16);

        assertThat(rig.call(Rig.BIOS, BiosFunction.BCONIN, CONSOLE)).isEqualTo(expected >> 8 << 16 | (expected & 0xFF));
        assertThat(rig.call(Rig.BIOS, BiosFunction.BCONSTAT, CONSOLE)).isZero();
    }

    @Test
    void capsLockChangesLettersOnly() {
        rig.strike(Key.CAPS_LOCK);
        rig.strike(Key.A);
        rig.strike(Key.DIGIT_1);

        assertThat(typed()).isEqualTo("A1");
    }

    @Test
    void aHeldKeyRepeatsAfter300MillisecondsEvery40() {
        rig.board.ikbd().setKey(Key.X.scancode(), true);
        rig.run(71);
        rig.board.ikbd().setKey(Key.X.scancode(), false);
        rig.run(30);

        assertThat(typed()).matches("x{18,20}");
    }

    @Test
    void everyPrintableCharacterCanBeTyped() {
        for (char character = ' '; character <= '~'; character++) {
            Keystroke stroke = KeyTable.US.strokeFor(character);
            rig.strike(stroke.shift() ? new Key[] {Key.LEFT_SHIFT, stroke.key()} : new Key[] {stroke.key()});

            assertThat(typed()).isEqualTo(String.valueOf(character));
        }
    }

    private String typed() {
        StringBuilder text = new StringBuilder();
        while (rig.call(Rig.BIOS, BiosFunction.BCONSTAT, CONSOLE) != 0) {
            text.append((char) (rig.call(Rig.BIOS, BiosFunction.BCONIN, CONSOLE) & 0xFF));
        }
        return text.toString();
    }

    @Test
    void theControllersAnswerToTheResetIsNotLeftForAProgram() {
        rig.board.reset();
        rig.run(1);

        assertThat(rig.board.ikbd().isIdle()).isTrue();
    }
}
