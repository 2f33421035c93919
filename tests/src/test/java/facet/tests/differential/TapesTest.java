package facet.tests.differential;

import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.ikbd.MouseButton;
import facet.hardware.video.Resolution;
import facet.tos.call.AesFunction;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** appl_tplay and appl_trecord. */
class TapesTest {
    @Test
    void aTapePlaysAsOnTheRom() {
        Differential.assertAsRecorded("tape", Resolution.HIGH, probe -> {
            int tape = probe.block(Words.of(0, 2, 120, 90, 0, 0, 0, 2, 0, 3, 0x1E61, 0));
            probe.aes(AesFunction.APPL_TPLAY, 1, Words.of(3, 100), tape);
            probe.aes(AesFunction.GRAF_MKSTATE, 5, Words.of());
            probe.aes(AesFunction.EVNT_KEYBD, 1, Words.of());
        });
    }

    @Test
    void aRecordedTapeHoldsTheInputInTheManualsForm() {
        Probe probe = Probe.builtIn(Resolution.HIGH, Map.of());
        probe.user.move(100, 100);
        int tape = probe.block(6 * 8);
        probe.meanwhile(user -> user.move(110, 105).key("A").button(MouseButton.LEFT, true));
        probe.aes(AesFunction.APPL_TRECORD, 1, Words.of(6), tape);

        assertThat(probe.words(tape + 8, 4)).containsExactly(0, 2, 110, 105);
        assertThat(probe.words(tape + 24, 4)).containsExactly(0, 3, 0x1E61, 0);
        assertThat(probe.words(tape + 40, 4)).containsExactly(0, 1, 1, 1);
        assertThat(probe.words(tape + 16, 4)[3]).as("ticks in four frames").isBetween(2, 4);
        assertThat(probe.aes(AesFunction.EVNT_KEYBD, 1, Words.of())).containsExactly(0x1E61);
    }
}
