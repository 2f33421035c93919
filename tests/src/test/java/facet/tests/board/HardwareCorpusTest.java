package facet.tests.board;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import facet.disk.DosPath;
import facet.disk.FloppyDisk;
import facet.disk.fat.Fat12Volume;
import facet.disk.image.DiskImages;
import facet.hardware.memory.RamSize;
import facet.hardware.video.Monitor;
import facet.tests.Corpus;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Hatari's hardware tests and three demos, on EmuTOS. The digests are of Hatari 2.4.1's screenshots. */
class HardwareCorpusTest {
    private static byte[] bytesOf(String name) throws Exception {
        return Files.readAllBytes(Corpus.file(name));
    }

    private static EmuTos fastMachine(FloppyDisk disk) throws Exception {
        EmuTos tos = new EmuTos(192, RamSize.M1, Monitor.COLOUR, disk);
        tos.board.setFastFloppy(true);
        return tos;
    }

    private static String fileWrittenBy(String program, String name) throws Exception {
        FloppyDisk disk = EmuTos.diskStarting(bytesOf(program));
        fastMachine(disk).runToDesktop();
        return new String(Fat12Volume.open(disk).read(DosPath.parse(name)), US_ASCII);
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
        EmuTos tos = fastMachine(EmuTos.diskStarting(bytesOf("hatari-cpu/INT_TEST.TOS")));
        tos.runToDesktop();
        assertThat(tos.console.toString().lines().filter(line -> line.contains("Test '")))
                .hasSize(30)
                .allMatch(line -> line.endsWith(": OK"));
    }

    @Test
    void theBusErrorsAreThoseOfA1040Stf() throws Exception {
        String measured = new String(bytesOf("hatari-buserr/st_w.txt"), US_ASCII);
        assertThat(fileWrittenBy("hatari-buserr/BUSERR_W.PRG", "BUSERR_W.TXT"))
                .isEqualTo(measured.replaceFirst("\\(1040.*\\R", ""));
    }

    @Test
    void instructionsPairOnTheBusAsOnAnSt() throws Exception {
        assertThat(fileWrittenBy("hatari-cycles/CYCCHECK.PRG", "RESULTS.TXT"))
                .isEqualTo(new String(bytesOf("hatari-cycles/test_out.txt"), US_ASCII));
    }

    /** This frame has 75 colours. */
    @Test
    void fujiBoinkShowsItsRasterColours() throws Exception {
        FloppyDisk disk = EmuTos.diskStarting(bytesOf("fujiboink/FUJIBONK.PRG"));
        EmuTos.put(disk, "FUJIBOIN.D8A", bytesOf("fujiboink/FUJIBOIN.D8A"));
        assertShows(new EmuTos(192, RamSize.M1, Monitor.COLOUR, disk), "dcb0b64c", 1050, 1300);
    }

    @ParameterizedTest
    @CsvSource({"disk-steem402/STEEM402.ST, fda1a4a0, 1400", "disk-cuddly/The_Cuddly_demo.msa, 034ba341, 1150"})
    void aBootDiskReachesItsIntroAtTheDrivesRealSpeed(String image, String digest, int frame) throws Exception {
        EmuTos tos = new EmuTos(192, RamSize.M1, Monitor.COLOUR, DiskImages.read(Corpus.file(image)));
        assertShows(tos, digest, frame - 100, frame + 200);
    }
}
