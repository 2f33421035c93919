package facet.tests.differential;

import static facet.tests.differential.Words.join;
import static facet.tests.differential.Words.longs;

import facet.gem.aes.AesFunction;
import facet.gem.gemdos.GemdosFunction;
import facet.gem.memory.GuestStrings;
import facet.gem.vdi.VdiFunction;
import facet.hardware.video.Resolution;
import facet.tests.Guest;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What a program finds when it starts, and what a shell finds once its children have used the AES. */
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
