package facet.tests.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import facet.disk.DosPath;
import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.fat.Fat12Volume;
import facet.disk.filesystem.FatVolume;
import facet.disk.image.DiskImages;
import facet.tests.Corpus;
import facet.tests.Guest;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Guest programs that work the sound chip and the keyboard controller directly. */
class ChipsTest {
    @TempDir
    private Path folder;

    @Test
    void theWavHasTheGuestsToneAndEnvelope() throws Exception {
        assertToneAndEnvelope("--res", "high");
    }

    @Test
    void soItHasUnderARom() throws Exception {
        assertToneAndEnvelope("--tos", Corpus.rom(), "--res", "low");
    }

    private void assertToneAndEnvelope(Object... options) throws Exception {
        Path wav = folder.resolve("sound.wav");
        Path script = Files.writeString(folder.resolve("wait.script"), "wait 2 s");
        Facet.run(Stream.concat(Stream.of("replay", script, Guest.file("SOUND.PRG"), "--wav", wav), Stream.of(options))
                        .toArray())
                .assertSucceeded();

        Recording sound = read(wav).fromFirstSound();
        assertThat(sound.between(2.2, 3.2).pitch()).isCloseTo(440, withinPercentage(1));
        // The data sheet gives 256 x EP / 2 MHz, and the guest's EP is 2000. Each ramp begins at its loudest.
        double[] ramps = sound.between(0, 1.9).intervalsBetweenRises(3000, 0.05);
        assertThat(Arrays.stream(ramps))
                .hasSize(7)
                .allSatisfy(seconds -> assertThat(seconds).isCloseTo(0.256, withinPercentage(1.5)));
        assertThat(Arrays.stream(ramps).average().orElseThrow()).isCloseTo(0.256, withinPercentage(0.5));
    }

    private static Recording read(Path wav) throws Exception {
        try (AudioInputStream in = AudioSystem.getAudioInputStream(wav.toFile())) {
            AudioFormat format = in.getFormat();
            return Recording.of(in.readAllBytes(), format.getChannels(), format.getSampleRate());
        }
    }

    @Test
    void theKeyboardControllerAnswersAsOnHatari() throws Exception {
        FloppyDisk blank = Fat12Volume.format(new Geometry(2, 80, 9));
        Path disk = Files.write(folder.resolve("blank.st"), blank.bytes());
        Path script = Files.writeString(folder.resolve("wait.script"), "wait 1 s");
        Facet.run("replay", script, disk, Guest.file("KBDPROBE.PRG"), "--write").assertSucceeded();

        byte[] findings = FatVolume.on(DiskImages.read(disk)).read(DosPath.parse("KBDPROBE.TXT"));
        assertThat(Guest.file("kbdprobe.txt")).hasContent(new String(findings, StandardCharsets.US_ASCII));
    }
}
