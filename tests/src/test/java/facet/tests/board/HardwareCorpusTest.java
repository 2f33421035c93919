package facet.tests.board;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import facet.disk.FloppyDisk;
import facet.disk.image.DiskImages;
import facet.hardware.memory.RamSize;
import facet.hardware.video.Monitor;
import facet.tests.Corpus;
import facet.tests.Floppy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Hatari's hardware tests and three demos, on EmuTOS. The digests are of Hatari 2.4.1's screenshots. */
class HardwareCorpusTest {

    private static EmuTos fastMachine(Floppy floppy) throws Exception {
        EmuTos tos = new EmuTos(192, RamSize.M1, Monitor.COLOUR, floppy.disk());
        tos.board.setFastFloppy(true);
        return tos;
    }

    private static String fileWrittenBy(String program, String name) throws Exception {
        Floppy floppy = EmuTos.diskStarting(Corpus.bytes(program));
        fastMachine(floppy).runToDesktop();
        return floppy.text(name);
    }

    private static void assertShows(EmuTos tos, String digest, int firstFrame, int lastFrame) {
        tos.runFrames(firstFrame);
        List<String> digests = new ArrayList<>();
        while (tos.board.frames() < lastFrame && !digests.contains(digest)) {
            digests.add(EmuTos.digest(tos.board.renderFrame()));
        }
        assertThat(digests).contains(digest);
    }

    @Test
    void theIntegerTestPassesAll30Cases() throws Exception {
        EmuTos tos = fastMachine(EmuTos.diskStarting(Corpus.bytes("hatari-cpu/INT_TEST.TOS")));
        tos.runToDesktop();
        assertThat(tos.console.toString().lines().filter(line -> line.contains("Test '")))
                .hasSize(30)
                .allMatch(line -> line.endsWith(": OK"));
    }

    @Test
    void theBusErrorsAreThoseOfA1040Stf() throws Exception {
        String measured = new String(Corpus.bytes("hatari-buserr/st_w.txt"), US_ASCII);
        assertThat(fileWrittenBy("hatari-buserr/BUSERR_W.PRG", "BUSERR_W.TXT"))
                .isEqualTo(measured.replaceFirst("\\(1040.*\\R", ""));
    }

    @Test
    void instructionsPairOnTheBusAsOnAnSt() throws Exception {
        assertThat(fileWrittenBy("hatari-cycles/CYCCHECK.PRG", "RESULTS.TXT"))
                .isEqualTo(new String(Corpus.bytes("hatari-cycles/test_out.txt"), US_ASCII));
    }

    /** This frame has 75 colours. */
    @Test
    void fujiBoinkShowsItsRasterColours() throws Exception {
        FloppyDisk disk = EmuTos.diskStarting(Corpus.bytes("fujiboink/FUJIBONK.PRG"))
                .with("FUJIBOIN.D8A", Corpus.bytes("fujiboink/FUJIBOIN.D8A"))
                .disk();
        assertShows(new EmuTos(192, RamSize.M1, Monitor.COLOUR, disk), "dcb0b64c", 1050, 1300);
    }

    @ParameterizedTest
    @CsvSource({"disk-steem402/STEEM402.ST, fda1a4a0, 1400", "disk-cuddly/The_Cuddly_demo.msa, 034ba341, 1150"})
    void aBootDiskReachesItsIntroAtTheDrivesRealSpeed(String image, String digest, int frame) throws Exception {
        EmuTos tos = new EmuTos(192, RamSize.M1, Monitor.COLOUR, DiskImages.read(Corpus.file(image)));
        assertShows(tos, digest, frame - 100, frame + 200);
    }
}
