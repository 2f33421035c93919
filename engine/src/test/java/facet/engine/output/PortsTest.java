package facet.engine.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PortsTest {
    @TempDir
    Path folder;

    @Test
    void javaSoundReadsOurWav() throws Exception {
        Path file = folder.resolve("new/a.wav");
        try (PortFile port = new PortFile(file)) {
            WavWriter wav = new WavWriter(port, false);
            wav.accept(new short[] {1, -2, 99}, 2);
            wav.accept(new short[40_000], 40_000);
            wav.finish();
        }
        try (AudioInputStream in = AudioSystem.getAudioInputStream(file.toFile())) {
            assertThat(in.getFormat().matches(new AudioFormat(48_000, 16, 1, true, false)))
                    .isTrue();
            assertThat(in.getFrameLength()).isEqualTo(40_002);
            assertThat(in.readAllBytes()).hasSize(80_004).startsWith(1, 0, -2, -1, 0, 0);
        }
    }
}
