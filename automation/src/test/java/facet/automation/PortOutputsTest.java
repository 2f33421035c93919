package facet.automation;

import static facet.automation.options.MachineOption.MIDI;
import static facet.automation.options.MachineOption.WAV;
import static facet.automation.options.MachineOptions.NONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import facet.automation.error.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PortOutputsTest {
    @TempDir
    Path folder;

    @Test
    void theFileAndTheHostGetTheSameSecondOfSound() throws Exception {
        AtomicLong heard = new AtomicLong();
        Host host = Host.headless().withAudio((mono, count) -> heard.addAndGet(count));
        try (AtariSt st = AtariSt.boot(NONE.with(WAV, "a.wav", folder), host)) {
            long before = heard.get();
            st.waitFor(Duration.ofSeconds(1));
            // Rounded up to whole frames.
            assertThat(heard.get() - before).isBetween(48_000L, 48_700L);
        }
        assertThat(AudioSystem.getAudioFileFormat(folder.resolve("a.wav").toFile())
                        .getFrameLength())
                .isEqualTo(heard.get());
    }

    @Test
    void aFullDiskEndsTheRunAndIsReportedOnce() {
        assumeTrue(Files.isWritable(Path.of("/dev/full")), "this test needs /dev/full");
        assertThatThrownBy(() -> {
                    try (AtariSt st = AtariSt.boot(NONE.with(WAV, "/dev/full"))) {
                        st.waitFor(Duration.ofSeconds(1));
                    }
                })
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("/dev/full: cannot be written")
                .hasNoSuppressedExceptions();
    }

    @Test
    void twoPortsCannotShareAFile() {
        assertThatThrownBy(() -> AtariSt.boot(NONE.with(WAV, "a", folder).with(MIDI, "a", folder)))
                .hasMessageContaining("two outputs cannot share one file");
    }
}
