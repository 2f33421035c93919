package facet.tests.boot;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.AtariSt;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.hardware.video.Frame;
import facet.hardware.video.Resolution;
import facet.tests.Floppy;
import facet.tests.Guest;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ConsoleProgramTest {
    @ParameterizedTest
    @EnumSource
    void aTosProgramHasTheScreenToItselfAndScriptsReadIt(Resolution resolution, @TempDir Path folder) throws Exception {
        MachineOptions options = new Floppy()
                .with("ASKER.TOS", Guest.bytes("ASKER.TOS"))
                .in(folder)
                .withResolution(resolution)
                .with(MachineOption.RUN, "A:\\ASKER.TOS");
        try (AtariSt st = AtariSt.boot(options)) {
            assertThat(st.text()).hasSize(25).startsWith("Line C").endsWith("Line Z", "Name? ");
            Frame frame = st.screenshot();
            assertThat(IntStream.range(0, frame.pixels().length)
                            .filter(i -> i % frame.width() >= 80)
                            .map(i -> frame.pixels()[i])
                            .distinct())
                    .as("right of the text, where the pointer and the desktop were")
                    .containsExactly(0xFFFFFF);

            st.type("Adx");
            st.key("Backspace");
            st.type("a\n");
            st.expectText("Hello, Ada");

            st.key("Space");
            st.expectText("TRASH");
            st.expectNoText("Hello");
            assertThat(st.resolution()).isEqualTo(resolution);
        }
    }
}
