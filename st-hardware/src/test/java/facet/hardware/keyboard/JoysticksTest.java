package facet.hardware.keyboard;

import static facet.hardware.ikbd.JoystickSwitch.DOWN;
import static facet.hardware.ikbd.JoystickSwitch.FIRE;
import static facet.hardware.ikbd.JoystickSwitch.LEFT;
import static facet.hardware.ikbd.JoystickSwitch.RIGHT;
import static facet.hardware.ikbd.JoystickSwitch.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import facet.hardware.ikbd.MouseButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Expected values are from Atari's Intelligent Keyboard (ikbd) Protocol. */
class JoysticksTest {
    private final Rig rig = new Rig();
    private final Ikbd ikbd = rig.ikbd;

    @ParameterizedTest
    @CsvSource({
        "00, FF 01 F9 00 00 F9 01 00",
        "12, FF 01 FF 81",
        "14, FE 08 FF 01 FF 81",
        "14 08, FF 01 F9 00 00 F9 01 00",
        "15, ''",
        "1A, F9 00 00 F9 01 00",
        "1A 14, FE 08 FF 01 FF 81"
    })
    void port0AndTheButtonsBelongToWhateverWasCommandedLast(String commands, String expected) {
        rig.send(commands);
        ikbd.setJoystick(0, RIGHT, true);
        ikbd.setJoystick(1, UP, true);
        ikbd.setJoystick(1, FIRE, true);
        ikbd.moveMouse(1, 0);
        assertThat(rig.listen()).isEqualTo(expected);
    }

    @Test
    void interrogationReportsBothSticks() {
        rig.send("15");
        ikbd.setJoystick(0, LEFT, true);
        ikbd.setButton(MouseButton.LEFT, true);
        ikbd.setJoystick(1, DOWN, true);
        assertThat(rig.ask("16")).isEqualTo("FD 84 02");
    }

    @Test
    void monitoringSamplesAtItsRateAndReportsNothingElse() {
        rig.send("17 0A");
        ikbd.setJoystick(0, UP, true);
        ikbd.setJoystick(1, RIGHT, true);
        ikbd.setJoystick(1, FIRE, true);
        ikbd.setKey(1, true);
        rig.send("88 16");
        assertThat(rig.listen(0.35)).isEqualTo("01 18 01 18 01 18");
        assertThat(ikbd.isIdle()).isTrue();
        rig.send("13");
        assertThat(rig.listen(1)).isEmpty();
        rig.send("11");
        assertThat(rig.listen(0.05)).isEqualTo("01 18");
        rig.send("15");
        assertThat(rig.listen(1)).isEmpty();
    }

    @Test
    void fireButtonMonitoringPacksEightSamplesIntoEachByte() {
        rig.send("18");
        assertThat(rig.listen(0.00128 * 1.4)).isEqualTo("00");
        ikbd.setJoystick(1, FIRE, true);
        assertThat(rig.listen(0.00128 * 3)).isEqualTo("00 1F FF");
        assertThat(rig.listen(1).split(" ")).hasSize(781).containsOnly("FF");
        assertThat(rig.ask("13")).as("the byte on the line").isEqualTo("FF");
    }

    @Test
    void keycodeModeRepeatsFasterAfterTheBreakpoint() {
        rig.send("19 0A 00 05 00 01 03");
        ikbd.setJoystick(0, LEFT, true);
        assertThat(rig.listen(0.95)).isEqualTo("4B CB 4B CB");
        assertThat(rig.listen(0.3)).isEqualTo("4B CB 4B CB 4B CB");
        ikbd.setJoystick(0, LEFT, false);
        ikbd.setJoystick(0, DOWN, true);
        assertThat(rig.listen(0.65)).isEqualTo("50 D0 50 D0 50 D0");
        ikbd.setJoystick(0, DOWN, false);
        ikbd.setJoystick(0, FIRE, true);
        ikbd.setJoystick(0, FIRE, false);
        assertThat(rig.listen(1)).isEqualTo("74 F4");
        assertThat(rig.bench.hasEvent()).isFalse();
    }

    @Test
    void thereIsNoThirdPort() {
        assertThatIllegalArgumentException().isThrownBy(() -> ikbd.setJoystick(2, UP, true));
    }
}
