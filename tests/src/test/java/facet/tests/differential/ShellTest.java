package facet.tests.differential;

import static facet.tests.differential.Words.join;
import static facet.tests.differential.Words.longs;
import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.video.Resolution;
import facet.tests.Guest;
import facet.tos.call.AesFunction;
import facet.tos.call.GemdosFunction;
import facet.tos.call.VdiFunction;
import facet.tos.memory.GuestStrings;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shel_ and scrp_ calls, and what a shell finds once its children have used the AES. */
class ShellTest {
    private static final int MU_MESAG_OR_TIMER = 0x30;
    private static final int CLIP_FLAG = 19;

    @Test
    void aProgramFindsItsNameAndAClippedWorkstation() {
        Differential.assertAsRecorded("program-start", Resolution.HIGH, probe -> {
            int command = probe.block(128);
            int tail = probe.block(128);
            probe.aes(AesFunction.SHEL_READ, 1, Words.of(), command, tail);
            probe.note(GuestStrings.read(probe.memory, command), probe.memory.readByte(tail));
            probe.useWorkstation(probe.aes(AesFunction.GRAF_HANDLE, 1, Words.of())[0]);
            probe.note(
                    "clipping",
                    probe.quietly(() -> probe.vdi(VdiFunction.VQ_EXTND, 1)).ints()[CLIP_FLAG]);

            probe.aes(
                    AesFunction.SHEL_WRITE, 1, Words.of(1, 1, 1), command, probe.string("\3ABC\r" + "\0".repeat(128)));
            probe.aes(AesFunction.SHEL_READ, 1, Words.of(), command, tail);
            probe.note("tail", probe.words(tail, 3));
        });
    }

    @Test
    void aChildsNegativeResultIsNoErrorOfPexec() {
        // move.w #-1,-(sp); move.w #Pterm,-(sp); trap #1
        byte[] child = Guest.program("3F3C FFFF 3F3C 004C 4E41");
        Differential.assertAsRecorded(
                "exit-code",
                Resolution.HIGH,
                Map.of("CHILD.PRG", child),
                probe -> probe.gemdos(
                        GemdosFunction.PEXEC,
                        join(Words.of(0), longs(probe.string("CHILD.PRG"), probe.string(""), 0))));
    }

    @Test
    void eachChildsExitClosesTheAccessoriesAndEmptiesThePipe() {
        byte[] watcher = Guest.bytes("WATCHER.ACC");
        Differential.assertAsRecorded("repeated-exit", Resolution.HIGH, Map.of("WATCHER.ACC", watcher), probe -> {
            int message = probe.block(Words.of(99, 0, 0, 0, 0, 0, 0, 0));
            int before = closings(probe);
            for (int child = 0; child < 3; child++) {
                probe.aes(AesFunction.APPL_WRITE, 1, Words.of(0, 16), message);
                probe.aes(AesFunction.APPL_EXIT, 1, Words.of());
                probe.aes(AesFunction.APPL_INIT, 1, Words.of());
                probe.aes(
                        AesFunction.EVNT_MULTI,
                        1,
                        join(Words.of(MU_MESAG_OR_TIMER), new int[13], Words.of(100, 0)),
                        message);
                probe.note("closed", closings(probe) - before);
            }
        });
    }

    @Test
    void filesAreFoundAsOnTheRom() {
        Differential.assertAsRecorded("shell", Resolution.HIGH, Map.of("ROOT.TXT", new byte[1]), probe -> {
            probe.quietly(() -> {
                probe.gemdos(GemdosFunction.DCREATE, longs(probe.string("SUB")));
                probe.gemdos(GemdosFunction.DSETPATH, longs(probe.string("SUB")));
                int[] arguments = join(longs(probe.string("HERE.TXT")), Words.of(0));
                return probe.gemdos(GemdosFunction.FCLOSE, probe.gemdos(GemdosFunction.FCREATE, arguments));
            });
            for (String name :
                    List.of("ROOT.TXT", "HERE.TXT", "A:\\SUB\\HERE.TXT", "\\NOWHERE\\ROOT.TXT", "NONE.TXT")) {
                int path = probe.string(name + "\0".repeat(80));
                probe.aes(AesFunction.SHEL_FIND, 1, Words.of(), path);
                probe.note(name, GuestStrings.read(probe.memory, path));
            }
            int answer = probe.block(4);
            for (String name : List.of("PATH=", "NONE=")) {
                probe.aes(AesFunction.SHEL_ENVRN, 1, Words.of(), answer, probe.string(name));
                probe.note(name, probe.memory.readLong(answer) != 0);
            }
            int path = probe.block(128);
            int tail = probe.block(128);
            probe.aes(AesFunction.SHEL_READ, 1, Words.of(), path, tail);
            probe.note("started", GuestStrings.read(probe.memory, path));
            probe.aes(AesFunction.SHEL_WRITE, 1, Words.of(1, 1, 1), probe.string("A:\\X.PRG"), probe.string("\3abc"));
            probe.aes(AesFunction.SHEL_READ, 1, Words.of(), path, tail);
            probe.note(GuestStrings.read(probe.memory, path), probe.words(tail, 2));
            probe.aes(AesFunction.SHEL_PUT, 1, Words.of(4), probe.string("#a12"));
            probe.aes(AesFunction.SHEL_GET, 1, Words.of(4), tail);
            probe.note("buffer", probe.words(tail, 2));
            probe.aes(AesFunction.SCRP_WRITE, 1, Words.of(), probe.string("A:\\CLIPBRD\\"));
            probe.aes(AesFunction.SCRP_READ, 1, Words.of(), path);
            probe.note("scrap", GuestStrings.read(probe.memory, path));
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "#E 18 11\r\n", "#a12\r\n#c77\r\n"})
    void theShellBufferAlwaysHasTheControlPanelsLines(String desktopFile) {
        Probe probe =
                Probe.builtIn(Resolution.HIGH, Map.of("DESKTOP.INF", desktopFile.getBytes(StandardCharsets.US_ASCII)));
        int buffer = probe.block(130);
        probe.aes(AesFunction.SHEL_GET, 1, Words.of(128), buffer);

        assertThat(GuestStrings.read(probe.memory, buffer)).matches("#a\\d{6}\r\n#b\\d{6}\r\n#c\\d{55}\r\n#d +\r\n");
    }

    private static int closings(Probe probe) {
        int text = probe.block(256);
        probe.quietly(() -> {
            int handle = probe.gemdos(GemdosFunction.FOPEN, join(longs(probe.string("A:\\WATCHER.TXT")), Words.of(0)));
            probe.gemdos(GemdosFunction.FREAD, join(Words.of(handle), longs(255, text)));
            return probe.gemdos(GemdosFunction.FCLOSE, handle);
        });
        return GuestStrings.read(probe.memory, text).split("AC_CLOSE", -1).length - 1;
    }
}
