package facet.tests.gem;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.AtariSt;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What an accessory with the top window is told of. The routing is as the original Reversi meets it on Hatari. */
class InputRoutingTest {
    @TempDir
    Path folder;

    @Test
    void keysArriveWithTheirScancodesAndCharacters() throws Exception {
        assertThat(heard(st -> {
                    st.type("aA!\n");
                    st.key("Ctrl+C");
                    st.key("F1");
                }))
                .containsExactly("key $1e61", "key $1e41", "key $221", "key $1c0d", "key $2e03", "key $3b00");
    }

    @Test
    void aLeftClickIsOneEventAndSoIsADoubleClickWhileTheDesktopRuns() throws Exception {
        assertThat(heard(st -> {
                    st.click(130, 100);
                    st.rightClick(140, 110);
                    st.doubleClick(150, 120);
                }))
                .containsExactly("click 130,100", "click 150,120");
    }

    @Test
    void theRightButtonWorksNeitherGadgetsNorMenus() throws Exception {
        assertThat(heard(st -> {
                    st.rightClick(108, 48);
                    st.move(40, 8);
                    st.settle();
                    st.rightClick(60, 26);
                    st.expectText("Desktop Info...");
                    st.click(500, 300);
                    st.expectNoText("OK");
                }))
                .isEmpty();
    }

    @Test
    void aKeyStruckWhileAMenuIsDownIsLost() throws Exception {
        assertThat(heard(st -> {
                    st.move(40, 8);
                    st.settle();
                    st.key("A");
                    st.click(500, 300);
                    st.key("B");
                }))
                .containsExactly("key $3062");
    }

    @Test
    void theKeyboardFollowsAClickOnTheDesktopAndComesBack() throws Exception {
        assertThat(heard(st -> {
                    st.click(500, 300);
                    st.key("A");
                    st.click(130, 100);
                    st.key("B");
                }))
                .containsExactly("click 130,100", "key $3062");
    }

    private List<String> heard(Consumer<AtariSt> input) throws Exception {
        GuestDisk disk = GuestDisk.in(folder, "WATCHER.ACC");
        try (AtariSt st = AtariSt.boot(disk.options())) {
            st.menu("Desk", "Watcher");
            input.accept(st);
        }
        List<String> lines = disk.lines("WATCHER.TXT");
        assertThat(lines).first().isEqualTo("message AC_OPEN");
        return lines.subList(2, lines.size());
    }
}
