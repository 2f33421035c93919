package facet.tests.boot;

import static org.assertj.core.api.Assertions.assertThat;

import facet.disk.image.DiskImages;
import facet.hardware.video.Frame;
import facet.tests.Corpus;
import facet.tests.Floppy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Programs and disks that talk to the chips, on the built-in system. */
class CorpusBootTest {
    @Test
    void theIntegerTestPrintsThirtyOks() throws Exception {
        String printed =
                start("hatari-cpu", "INT_TEST.TOS").runToDesktop().printed.toString();

        assertThat(printed.split("OK", -1)).hasSize(30 + 1);
    }

    @Test
    void theBusErrorTestFindsAnStf() throws Exception {
        List<String> expected = new ArrayList<>(BareSystem.lines(Corpus.bytes("hatari-buserr/st_w.txt")));
        expected.removeIf(line -> line.contains("1040 STf"));

        assertThat(start("hatari-buserr", "BUSERR_W.PRG").runToDesktop().lines("BUSERR_W.TXT"))
                .isEqualTo(expected);
    }

    @Test
    void theCycleTestMeasuresAnSt() throws Exception {
        assertThat(start("hatari-cycles", "CYCCHECK.PRG").runToDesktop().lines("RESULTS.TXT"))
                .isEqualTo(BareSystem.lines(Corpus.bytes("hatari-cycles/test_out.txt")));
    }

    @Test
    void fujiBoinkShowsMoreColoursThanThePaletteHolds() throws Exception {
        Frame frame =
                start("fujiboink", "FUJIBONK.PRG", "FUJIBOIN.D8A").run(400).picture();

        assertThat(IntStream.of(frame.pixels()).distinct().count()).isGreaterThan(16);
    }

    /** The points are of the parts of each intro that stand still, and their colours are those that Hatari shows. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "disk-steem402/STEEM402.ST | 900 | 227,36=12 301,36=1 153,47=236 190,47=235",
                "disk-cuddly/The_Cuddly_demo.msa | 900 | 153,157=403 227,157=726 79,168=504 227,168=715"
            })
    void aSelfBootingDiskReachesItsIntro(String image, int frames, String points) throws Exception {
        Frame frame = new BareSystem(DiskImages.read(Corpus.file(image)), null)
                .run(frames)
                .picture();

        for (String point : points.split(" ")) {
            String[] fields = point.split("[,=]");
            int rgb = frame.rgb(Integer.parseInt(fields[0]), Integer.parseInt(fields[1]));
            assertThat(Integer.toHexString((rgb >> 13 & 0x700) | (rgb >> 9 & 0x70) | (rgb >> 5 & 7)))
                    .as(point)
                    .isEqualTo(fields[2]);
        }
    }

    /** The first file is the program. */
    private static BareSystem start(String item, String... files) throws Exception {
        Floppy floppy = new Floppy();
        for (String file : files) {
            floppy.with(file, Corpus.bytes(item + "/" + file));
        }
        return new BareSystem(floppy.disk(), "A:\\" + files[0]);
    }
}
