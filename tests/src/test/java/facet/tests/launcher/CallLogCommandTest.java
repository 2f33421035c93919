package facet.tests.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import facet.tests.Corpus;
import facet.tests.Guest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code --log} and {@code --calls}. */
class CallLogCommandTest {
    @TempDir
    Path folder;

    @Test
    void hatarisIntegerTestShowsItsThirtyVerdicts() throws IOException {
        Path program = Files.copy(Corpus.file("hatari-cpu/INT_TEST.TOS"), folder.resolve("INT_TEST.TOS"));
        Path log = folder.resolve("calls.log");

        Facet.run("replay", script("settle"), program, "--log", log, "--calls", "GEMDOS")
                .assertSucceeded();

        assertThat(Files.readAllLines(log))
                .endsWith("INT_TEST Pterm retcode=0")
                .filteredOn("INT_TEST Cconws buf=\"OK\\x0A\""::equals)
                .hasSize(30);
    }

    @Test
    void theRomGivesTheSameLogOfAMove() throws IOException {
        Path rom = Corpus.rom();
        Path script = script("menu \"Desk\" \"Reversi\"\nclick 337 217");

        Outcome outcome = Facet.run("compare", script, rom, "--calls", "aes,xbios", "--out", folder);

        outcome.assertSucceeded();
        assertThat(outcome.out()).startsWith("calls: equal");
        assertThat(folder.resolve("built-in/calls.log"))
                .content()
                .contains("wi_sw1=\"My move...\"", "REVERSI Random -> ret=12271846")
                .doesNotContain("ws=");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSearchShowsTheFileThatItFinds(boolean onRom) throws IOException {
        // clr.w -(sp); pea name(pc); move.w #$4E,-(sp); trap #1; clr.w (sp); trap #1; name: dc.b "F*.PRG",0,0
        byte[] contents = Guest.program("4267 487A 000C 3F3C 004E 4E41 4257 4E41 462A 2E50 5247 0000");
        Path program = Files.write(folder.resolve("FIND.PRG"), contents);
        Path log = folder.resolve("calls.log");
        Path script = script(onRom ? "machine \"" + Corpus.rom() + "\"" : "settle");

        Facet.run("replay", script, program, "--log", log).assertSucceeded();

        assertThat(log)
                .content()
                .containsPattern(
                        "Fsfirst filename=\"F\\*.PRG\" attr=0 -> ret=0 d_fname=\"FIND.PRG\" d_attrib=\\d+ d_length=56");
    }

    @Test
    void callsNeedsALog() throws IOException {
        Facet.run("replay", script("settle"), "--calls", "aes").assertRefused("--log FILE");
    }

    private Path script(String steps) throws IOException {
        return Files.writeString(folder.resolve("test.script"), steps);
    }
}
