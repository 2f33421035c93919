package facet.soak;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.AtariSt;
import facet.automation.options.MachineOptions;
import facet.tests.Hosts;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SightingsTest {
    @Test
    void anAccessoryThatDoesNotAnswerIsNotCountedForItsFileOrItsOldWindow() throws Exception {
        DeskAccessory reversi = DeskAccessory.ours().get(0);
        Tally tally = new Tally();
        try (AtariSt st = AtariSt.boot(MachineOptions.NONE, Hosts.QUIET_WITH_BUNDLED_DISK)) {
            Sightings sightings = new Sightings(st, tally);
            st.doubleClick("A:");
            st.expectText(reversi.mark());

            sightings.countIfOpenedBy(reversi, st::settle);
            assertThat(tally.of("accessories")).isEmpty();

            sightings.countIfOpenedBy(reversi, () -> st.menu("Desk", reversi.entry()));
            sightings.countIfOpenedBy(reversi, st::settle);
            assertThat(tally.of("accessories")).isEqualTo(Map.of("REVERSI", 1));
        }
    }
}
