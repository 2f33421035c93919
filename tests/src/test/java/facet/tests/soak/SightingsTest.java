package facet.tests.soak;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.AtariSt;
import facet.automation.Host;
import facet.automation.options.MachineOptions;
import facet.reversi.BundledDisk;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SightingsTest {
    @Test
    void anAccessoryThatDoesNotAnswerIsNotCountedForItsFileOrItsOldWindow() throws Exception {
        DeskAccessory reversi = DeskAccessory.ours().get(0);
        Tally tally = new Tally();
        Host host = Host.headless().withDefaultDisk(BundledDisk::create).withNotices(line -> {});
        try (AtariSt st = AtariSt.boot(MachineOptions.NONE, host)) {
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
