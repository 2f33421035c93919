package facet.tests.launcher;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import facet.disk.image.DiskImages;
import facet.tests.Floppy;
import facet.tests.Guest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Guest programs that work the blitter, DMA sound and the joypad ports, against what they found on Hatari's STE. */
class SteChipsTest {
    @TempDir
    private Path folder;

    private List<String> findings(String name, String steps, Object... options) throws Exception {
        Path disk = Files.write(folder.resolve("blank.st"), new Floppy().disk().bytes());
        Path script = Files.writeString(folder.resolve("a.script"), steps);
        Stream<Object> usual = Stream.of("replay", script, disk, Guest.file(name + ".PRG"), "--write", "--res", "low");
        Facet.run(Stream.concat(usual, Stream.of(options)).toArray()).assertSucceeded();
        return new Floppy(DiskImages.read(disk)).text(name + ".TXT").lines().toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"ste", "megast"})
    void blitsTakeHatarisCyclesAndGiveItsResults(String model) throws Exception {
        assertThat(findings("BLITTIME", "wait 15 s", "--machine", model))
                .isEqualTo(Files.readAllLines(Guest.file("blittime.txt")));
    }

    private static String pressing(String... presses) {
        return Stream.of(presses)
                .map(press -> "joypad " + press + "\nwait 2 s\n")
                .collect(joining("", "wait 2 s\n", ""));
    }

    @Test
    void theJoypadsReadAsOnHatari() throws Exception {
        String steps =
                pressing("up", "down", "left", "right", "A fire-a", "B up", "B down", "B left", "b right", "B fire-a");
        assertThat(findings("JOYPADS", steps, "--machine", "ste"))
                .isEqualTo(Files.readAllLines(Guest.file("joypads.txt")));
    }

    /** Hatari has no keys for these. The places are those from which Reservoir Gods' library reads them. */
    @Test
    void theOtherButtonsAreWhereAJaguarPadHasThem() throws Exception {
        String steps = pressing("pause+fire-b+option", "B fire-c+pause", "1+2+3", "4+8+hash", "B star+0+9", "7+5+6");
        assertThat(findings("JOYPADS", steps, "--machine", "ste").stream().skip(3))
                .containsExactly(
                        "row 0: buttons 1, lines 0",
                        "row 1: buttons 2, lines 0",
                        "row 3: buttons 2, lines 0",
                        "row 4: buttons 4, lines 0",
                        "row 6: buttons 8, lines 0",
                        "row 1: buttons 0, lines 800",
                        "row 2: buttons 0, lines 800",
                        "row 3: buttons 0, lines 800",
                        "row 1: buttons 0, lines 400",
                        "row 2: buttons 0, lines 200",
                        "row 3: buttons 0, lines 100",
                        "row 5: buttons 0, lines 1000",
                        "row 6: buttons 0, lines 1000",
                        "row 7: buttons 0, lines 2000",
                        "row 1: buttons 0, lines 200",
                        "row 2: buttons 0, lines 400",
                        "row 3: buttons 0, lines 400");
    }

    @Test
    void dmaSoundCountsAndInterruptsAsOnHatariAndIsHeardInStereo() throws Exception {
        Path wav = folder.resolve("a.wav");
        List<String> found = findings("DMASOUND", "wait 3 s", "--machine", "ste", "--wav", wav);
        List<String> expected = Files.readAllLines(Guest.file("dmasound.txt"));
        assertThat(found).zipSatisfy(expected, (ours, hataris) -> {
            String[] parts = hataris.split("~");
            if (parts.length == 1) {
                assertThat(ours).isEqualTo(hataris);
            } else {
                int number = Integer.parseInt(parts[1]);
                assertThat(ours).isIn(parts[0] + "~" + (number - 1), hataris, parts[0] + "~" + (number + 1));
            }
        });

        try (AudioInputStream in = AudioSystem.getAudioInputStream(wav.toFile())) {
            assertThat(in.getFormat().getChannels()).isEqualTo(2);
            in.skipNBytes((in.getFrameLength() - 48_000) * 4);
            byte[] lastSecond = in.readAllBytes();
            // Waves of 20 and 40 samples at 25,033 Hz.
            assertThat(Recording.of(lastSecond, 0, 2, 48_000).pitch()).isCloseTo(1251.7, withinPercentage(0.1));
            assertThat(Recording.of(lastSecond, 1, 2, 48_000).pitch()).isCloseTo(625.8, withinPercentage(0.1));
        }
    }
}
