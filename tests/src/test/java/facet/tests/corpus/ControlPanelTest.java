package facet.tests.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.AtariSt;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.hardware.video.Resolution;
import facet.tests.Corpus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Atari's Control Panels hang EmuTOS, so their settings are held to the effects that they must have. */
class ControlPanelTest {
    private static final int WHITE = 0xFFFFFF;

    /** Red at level 2 of 7. */
    private static final int TURQUOISE = 0x49FFFF;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "control-us/CONTROL.ACC, Control Panel, 122487",
        "control-desk1/DESK1.ACC, Control Panel, 122487",
        "control-de/CONTROL.ACC, Kontrollfeld, 241287"
    })
    void settingsTakeEffectAndSaveDesktopKeepsThem(String file, String entry, String date) throws IOException {
        Path log = folder.resolve("calls.log");
        Path accessory = Files.copy(
                Corpus.file(file), Files.createDirectory(folder.resolve("c")).resolve("PANEL.ACC"));
        MachineOptions options = MachineOptions.NONE
                .withResolution(Resolution.LOW)
                .withMedium(accessory)
                .with(MachineOption.LOG, log.toString());
        try (AtariSt st = AtariSt.boot(options)) {
            st.menu("Desk", entry);
            assertThat(background(st)).isEqualTo(WHITE);
            st.drag(47, 42, 47, 100);
            assertThat(background(st)).isEqualTo(TURQUOISE);
            st.drag(171, 54, 230, 54);
            st.click("4");
            st.click(240, 35);
            st.key("Esc");
            st.type(date + "\n");
            st.click(40, 20);
            st.expectNoText("/87");
            st.menu("Options", "Save Desktop");
            st.key("Return");

            st.reset();
            assertThat(background(st)).isEqualTo(TURQUOISE);
        }
        assertThat(Files.readAllLines(log))
                .contains("PANEL evnt_dclick ev_dnew=4 ev_dgetset=1 -> ret=4")
                .contains("PANEL Tsetdate date=" + (7 << 9 | 12 << 5 | 24) + " -> ret=0")
                .filteredOn(line -> line.startsWith("PANEL Kbrate"))
                .last()
                .asString()
                .as("the key delay after the reset, which was 15 at first")
                .matches("PANEL Kbrate initial=[23]\\d .*");
    }

    private static int background(AtariSt st) {
        return st.screenshot().pixels()[0] & WHITE;
    }
}
