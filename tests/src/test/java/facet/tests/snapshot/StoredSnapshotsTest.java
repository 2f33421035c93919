package facet.tests.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.AtariSt;
import facet.automation.junit.Boot;
import facet.automation.junit.Machines;
import facet.automation.options.MachineOptions;
import facet.hardware.ikbd.MouseButton;
import facet.tests.Checkout;
import org.junit.jupiter.api.Test;

/** A sample, saved with the file selector open and a button held, must go on in this build. */
@Boot
class StoredSnapshotsTest {
    @Test
    void theSampleGoesOn(Machines machines) {
        AtariSt st =
                machines.boot(MachineOptions.NONE.withSnapshot(Checkout.RESOURCES.resolve("snapshot/version-1.snap")));
        st.release(MouseButton.LEFT);
        st.settle();
        st.key("Return");
        st.expectText(Scenario.ANSWERS);
        st.key("Return");
        st.menu("Desk", "Reversi");
        st.click(337, 217);

        assertThat(st.text()).contains("03");
        assertThat(st.calls()).anyMatch(call -> call.startsWith("REVERSI ws=1 v_gtext"));
    }
}
