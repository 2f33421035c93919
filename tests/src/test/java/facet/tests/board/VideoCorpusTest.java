package facet.tests.board;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.AtariSt;
import facet.automation.Host;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.screen.Picture;
import facet.engine.screen.PngReader;
import facet.hardware.video.Frame;
import facet.hardware.video.Resolution;
import facet.tests.Corpus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Other people's tests of the display, on the built-in system, against the results that come with them. */
class VideoCorpusTest {
    /** The references spread an ST's eight levels as an STE does. */
    private static final int ST_LEVELS = 0xE0E0E0;

    @TempDir
    Path folder;

    private Frame frameOf(String file, String model) throws IOException {
        Path original = Corpus.file(file);
        MachineOptions options = MachineOptions.NONE
                .with(MachineOption.MACHINE, model)
                .withResolution(Resolution.LOW)
                .withMedium(Files.copy(original, folder.resolve(original.getFileName())));
        try (AtariSt st = AtariSt.boot(options, Host.headless().withNotices(notice -> {}))) {
            st.waitFrames(100);
            return st.screenshot();
        }
    }

    @ParameterizedTest
    @CsvSource({"st, flix-st/flix_st.png", "ste, flix-ste/flix_ste.png"})
    void allFourBordersOpen(String model, String reference) throws IOException {
        int bits = model.equals("st") ? ST_LEVELS : 0xFFFFFF;
        Picture expected = PngReader.read(Corpus.file(reference));

        int[] pixels = frameOf("flix-" + model + "/FLIXFULL.PRG", model).wholePixels();

        assertThat(pixels).hasSize(expected.width() * expected.height());
        assertThat(IntStream.range(0, pixels.length)
                        .filter(i ->
                                ((pixels[i] ^ expected.rgb(i % expected.width(), i / expected.width())) & bits) != 0)
                        .count())
                .isZero();
    }

    @Test
    void anSteScrollsWithoutPrefetching() throws IOException {
        byte[] ppm = Corpus.bytes("scroll-8264/neost.ppm");
        int header = "P6\n416 276\n255\n".length();
        int[] expected = IntStream.range(0, 416 * 276)
                .map(i -> header + 3 * i)
                .map(at -> (ppm[at] & 0xFF) << 16 | (ppm[at + 1] & 0xFF) << 8 | (ppm[at + 2] & 0xFF))
                .toArray();

        Frame frame = frameOf("scroll-8264/SCROLL_8264.ST", "ste");

        assertThat(Arrays.mismatch(frame.wholePixels(), expected)).isEqualTo(-1);
    }

    /** Its fifth line of text says "Red line is exactly below this text!", and the next that it starts under "line". */
    @Test
    void countingHblsLeadsToTheLineUnderTheText() throws IOException {
        Frame frame = frameOf("mist-hscnt/HSCNT.TOS", "st");

        int[] red = IntStream.range(0, frame.pixels().length)
                .filter(i -> (frame.pixels()[i] & ST_LEVELS) == 0xE08080)
                .toArray();
        assertThat(red[0] / 320).isEqualTo(5 * 8 - 1);
        assertThat(red[0] % 320).isBetween(4 * 8, 8 * 8);
        assertThat(red[red.length - 1] / 320).isEqualTo(5 * 8);
        assertThat(red[red.length - 1] % 320).isBetween(4 * 8, 8 * 8);
    }
}
