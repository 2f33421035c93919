package facet.tests.board;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.memory.RamSize;
import facet.hardware.model.Model;
import facet.hardware.video.Monitor;
import facet.tests.Corpus;
import facet.tests.Floppy;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Other people's tests of each model's chips, on EmuTOS. Their results were taken on real machines. */
class ModelsCorpusTest {
    private static EmuTos ran(Model model, RamSize ram, Floppy floppy) throws Exception {
        EmuTos tos = new EmuTos(model, 256, ram, Monitor.COLOUR, floppy.disk());
        tos.board.setFastFloppy(true);
        tos.runToDesktop();
        return tos;
    }

    private static String fileWritten(Model model, String program, String name) throws Exception {
        Floppy floppy = EmuTos.diskStarting(Corpus.bytes(program));
        ran(model, RamSize.M1, floppy);
        return floppy.text(name);
    }

    @ParameterizedTest
    @CsvSource({
        "ST, B, st_b",
        "ST, W, st_w",
        "MEGA_ST, B, mst4_b",
        "MEGA_ST, W, mst4_w",
        "STE, B, ste_b",
        "STE, W, ste_w"
    })
    void theBusErrorsAreThoseOfTheRealMachine(Model model, String size, String table) throws Exception {
        String measured = new String(Corpus.bytes("buserr-models/" + table + ".txt"), US_ASCII);
        assertThat(fileWritten(model, "buserr-models/BUSERR_" + size + ".PRG", "BUSERR_" + size + ".TXT"))
                .isEqualTo(measured.replaceFirst("(?m)^\\(.*\\R", ""));
    }

    @ParameterizedTest
    @EnumSource(names = {"MEGA_ST", "STE"})
    void theBlitterGivesTheRealOnesResults(Model model) throws Exception {
        assertThat(fileWritten(model, "blitemu/BLITEMU.TTP", "BLITEMU.TXT"))
                .isEqualTo(new String(Corpus.bytes("blitemu/test_out.txt"), US_ASCII));
    }

    @ParameterizedTest
    @EnumSource
    void anSteFindsItsRamAndPlaysSoundFromTheEndOfIt(RamSize ram) throws Exception {
        EmuTos tos = ran(Model.STE, ram, EmuTos.diskStarting(Corpus.bytes("dsnd-end/DSND_END.PRG")));
        assertThat(tos.board.memory().readLong(0x42E)).isEqualTo(ram.bytes());
    }
}
