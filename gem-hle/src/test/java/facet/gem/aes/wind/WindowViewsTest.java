package facet.gem.aes.wind;

import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.Rig;
import facet.gem.aes.window.WindowView;
import facet.tos.call.AesFunction;
import org.junit.jupiter.api.Test;

class WindowViewsTest {
    private static final int WF_NAME = 2;
    private static final int NO_MEMORY = 0x800000;

    /** Without a title bar the AES never reads the name, so the program gets no bombs for it. */
    @Test
    void aNameThatPointsAtNoMemoryIsNoTitle() {
        Rig rig = new Rig();
        int handle = rig.aes(AesFunction.WIND_CREATE, 0, 0, 20, 320, 180).get(0);
        rig.aes(AesFunction.WIND_SET, handle, WF_NAME, NO_MEMORY >> 16, 0);
        rig.aes(AesFunction.WIND_OPEN, handle, 40, 30, 200, 150);

        assertThat(rig.faults).isEmpty();
        assertThat(rig.system.windows()).extracting(WindowView::title).containsExactly("");
    }
}
