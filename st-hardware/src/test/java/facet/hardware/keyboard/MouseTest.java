package facet.hardware.keyboard;

import static facet.hardware.ikbd.MouseButton.LEFT;
import static facet.hardware.ikbd.MouseButton.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Expected values are from Atari's Intelligent Keyboard (ikbd) Protocol. */
class MouseTest {
    private final Rig rig = new Rig();
    private final Ikbd ikbd = rig.ikbd;

    @Test
    void aThresholdDelaysMotionButLosesNone() {
        rig.send("0B 05 09");
        ikbd.moveMouse(4, -8);
        assertThat(rig.listen()).isEmpty();
        ikbd.moveMouse(1, 0);
        assertThat(rig.listen()).isEqualTo("F8 05 F8");
        ikbd.moveMouse(2, 0);
        ikbd.setButton(LEFT, true);
        assertThat(rig.listen()).isEqualTo("FA 02 00");
    }

    @Test
    void motionBeyondOnePacketIsSplit() {
        rig.send("0B C8 C8");
        ikbd.moveMouse(200, 0);
        assertThat(rig.listen()).isEqualTo("F8 7F 00 F8 49 00");
    }

    @Test
    void buttonsThatActLikeKeysStillShowInPackets() {
        rig.send("07 04");
        rig.click(RIGHT);
        ikbd.setButton(LEFT, true);
        ikbd.moveMouse(1, 0);
        assertThat(rig.listen()).isEqualTo("75 F5 74 FA 01 00");
        rig.send("12");
        ikbd.setButton(LEFT, false);
        assertThat(rig.listen()).isEmpty();
    }

    @Test
    void theAbsolutePositionStopsAtItsLimits() {
        rig.send("09 02 7F 01 8F");
        ikbd.moveMouse(1000, -50);
        ikbd.moveMouse(-1, 300);
        assertThat(rig.listen()).isEmpty();
        assertThat(rig.ask("0D")).isEqualTo("F7 00 02 7E 01 2C");
        assertThat(rig.ask("09 02 7F 01 8F 0D")).isEqualTo("F7 00 00 00 00 00");
    }

    @Test
    void theAbsolutePositionIsLoadedScaledAndCountedFromTheBottom() {
        rig.send("09 FF FF FF FF 0C 02 03 0E 00 01 00 02 00 0F");
        ikbd.moveMouse(5, 7);
        assertThat(rig.ask("0D")).isEqualTo("F7 00 01 02 01 FE");
        ikbd.moveMouse(1, 2);
        assertThat(rig.ask("0D")).isEqualTo("F7 00 01 03 01 FD");
    }

    @Test
    void anAbsoluteReportHasTheButtonEventsSinceTheLast() {
        rig.send("09 00 10 00 10");
        rig.click(LEFT);
        ikbd.setButton(RIGHT, true);
        assertThat(rig.ask("0D")).startsWith("F7 0D");
        assertThat(rig.ask("0D")).startsWith("F7 00");
        ikbd.setButton(RIGHT, false);
        assertThat(rig.ask("0D")).startsWith("F7 02");
    }

    @ParameterizedTest
    @CsvSource({
        "00, ''",
        "01, F7 04 00 03 00 00",
        "02, F7 0C 00 03 00 00",
        "03, F7 04 00 03 00 00 F7 08 00 03 00 00",
        "04, 74 F4"
    })
    void theButtonActionChoosesWhenAbsoluteModeReports(String action, String expected) {
        rig.send("09 00 10 00 10 07 " + action);
        ikbd.moveMouse(3, 0);
        rig.click(LEFT);
        assertThat(rig.listen()).isEqualTo(expected);
    }

    @Test
    void keycodeModeStrikesCursorKeysWhateverTheOrigin() {
        rig.send("0A 04 0A 0F");
        ikbd.moveMouse(9, 10);
        ikbd.moveMouse(-5, -19);
        rig.click(LEFT);
        assertThat(rig.listen()).isEqualTo("4D CD 4D CD 50 D0 4B CB 48 C8 74 F4");
    }
}
