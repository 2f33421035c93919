package facet.tests.gem;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.AtariSt;
import facet.automation.Host;
import facet.automation.options.MachineOption;
import facet.automation.script.Replay;
import facet.automation.script.Script;
import facet.hardware.video.Resolution;
import facet.tests.Guest;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Our probe programs find on the built-in system what they found on EmuTOS under Hatari. */
class GuestProbesTest {
    @TempDir
    Path folder;

    @Test
    void gemdosBiosAndXbios() throws Exception {
        assertThat(findings("TOSPROBE", Resolution.HIGH)).containsExactlyElementsOf(expected("tosprobe-high.txt"));
    }

    @ParameterizedTest
    @EnumSource
    void rectangleListsRedrawsMessagesAndTimers(Resolution resolution) throws Exception {
        assertThat(findings("WINPROBE", resolution))
                .containsExactlyElementsOf(
                        expected("winprobe-" + resolution.name().toLowerCase(Locale.ROOT) + ".txt"));
    }

    @Test
    void everyGadgetAndOnlyItsOwnInputReachesAnAccessory() throws Exception {
        GuestDisk disk = GuestDisk.in(folder, "WATCHER.ACC");
        Path script = Files.write(folder.resolve("watcher.script"), Guest.bytes("watcher.script"));
        List<String> expected = expected("watcher-high.txt");
        // A message of AES 4, which EmuTOS sends too.
        assertThat(expected.remove("message WM_UNTOPPED window 2")).isTrue();

        Replay.run(Script.read(script, folder), disk.options(), Host.headless());

        assertThat(disk.lines("WATCHER.TXT")).containsExactlyElementsOf(expected);
    }

    private List<String> findings(String probe, Resolution resolution) throws Exception {
        GuestDisk disk = GuestDisk.in(folder, probe + ".PRG", "CHILD.PRG");
        try (AtariSt st = AtariSt.boot(disk.options()
                .withResolution(resolution)
                .with(MachineOption.NO_ACC)
                .with(MachineOption.RUN, "A:\\" + probe + ".PRG"))) {
            st.expectText("TRASH");
        }
        return disk.lines(probe + ".TXT");
    }

    private static List<String> expected(String name) throws Exception {
        return new ArrayList<>(
                new String(Guest.bytes(name), StandardCharsets.UTF_8).lines().toList());
    }
}
