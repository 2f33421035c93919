package facet.tests.tos;

import static facet.tests.differential.Opcodes.PUSH_WORD;
import static facet.tests.differential.Opcodes.TRAP;
import static facet.tos.call.GemdosFunction.DCREATE;
import static facet.tos.call.GemdosFunction.DDELETE;
import static facet.tos.call.GemdosFunction.DGETPATH;
import static facet.tos.call.GemdosFunction.DSETPATH;
import static facet.tos.call.GemdosFunction.FATTRIB;
import static facet.tos.call.GemdosFunction.FCLOSE;
import static facet.tos.call.GemdosFunction.FCREATE;
import static facet.tos.call.GemdosFunction.FDELETE;
import static facet.tos.call.GemdosFunction.FDUP;
import static facet.tos.call.GemdosFunction.FFORCE;
import static facet.tos.call.GemdosFunction.FOPEN;
import static facet.tos.call.GemdosFunction.FREAD;
import static facet.tos.call.GemdosFunction.FRENAME;
import static facet.tos.call.GemdosFunction.FSEEK;
import static facet.tos.call.GemdosFunction.FSFIRST;
import static facet.tos.call.GemdosFunction.FWRITE;
import static facet.tos.call.GemdosFunction.MALLOC;
import static facet.tos.call.GemdosFunction.MFREE;
import static facet.tos.call.GemdosFunction.PEXEC;

import facet.hardware.video.Resolution;
import facet.tests.differential.Differential;
import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Odd names, modes and numbers get the answers that EmuTOS gives. */
class GemdosEdgesTest {
    private static final long BUFFER = Probe.END_OF_DATA - 0x100;

    private Probe probe;

    @Test
    void asRecorded() {
        Differential.assertAsRecorded("gemdos-edges", Resolution.HIGH, given -> {
            probe = given;
            folders();
            positions();
            wildcards();
            handlesAndMemory();
            laterSystems();
        });
    }

    private void folders() {
        List.of("D", "D", "X\\Y", "D\\E").forEach(path -> probe.gemdosWith(DCREATE, path));
        List.of("D", "NO").forEach(path -> probe.gemdosWith(DDELETE, path));
        List.of("D\\E", "..", "..", "..", "D\\..\\..", "PROBE.PRG").forEach(path -> probe.gemdosWith(DSETPATH, path));
        List.of("D", "D\\", "", "A:", "NO\\*.*", "D\\*").forEach(path -> probe.gemdosWith(FSFIRST, path, 0x10));
        probe.gemdosWith(FATTRIB, "D", 0, 0);
        probe.gemdosWith(DGETPATH, BUFFER, 9);
    }

    private void positions() {
        int handle = probe.gemdosWith(FCREATE, "D\\A.TXT", 0);
        probe.gemdosWith(FWRITE, handle, 10L, BUFFER);
        probe.gemdosWith(FSEEK, 11L, handle, 0);
        probe.gemdosWith(FSEEK, -3L, handle, 2);
        probe.gemdosWith(FSEEK, 0L, handle, 3);
        probe.gemdosWith(FREAD, handle, 9L, BUFFER);
        probe.gemdosWith(FCLOSE, handle);
        probe.gemdosWith(FCLOSE, handle);
    }

    private void wildcards() {
        probe.gemdosWith(FATTRIB, "D\\*.*", 1, 1);
        probe.gemdosWith(FCLOSE, probe.gemdosWith(FOPEN, "d\\a.t?t", 0x40));
        probe.gemdosWith(FOPEN, "D\\*.TXT", 1);
        probe.gemdosWith(FDELETE, "D\\*.*");
        probe.gemdosWith(FATTRIB, "D\\A.TXT", 1, 0);
        probe.gemdosWith(FRENAME, 0, "D\\A.*", "B.TXT");
        probe.gemdosWith(FDELETE, "*.TXT");
        probe.gemdosWith(FDELETE, "*.TXT");
    }

    private void handlesAndMemory() {
        probe.gemdosWith(FDUP, 7);
        probe.gemdosWith(FFORCE, 1, 0);
        probe.gemdosWith(FFORCE, 7, -1);
        probe.gemdosWith(FOPEN, "con:", 0);
        probe.gemdosWith(MALLOC, 0L);
        probe.gemdosWith(MFREE, BUFFER);
        probe.gemdosWith(PEXEC, 1, 0L, 0L, 0L);
        probe.gemdosWith(PEXEC, 0, "NO", "", 0L);
    }

    /** Syield, Pgetpid, Fxattr and Ssystem. */
    private void laterSystems() {
        for (int opcode : new int[] {0xFF, 0x10B, 0x12C, 0x154}) {
            // move.w #opcode,-(sp); trap #1; addq.l #2,sp
            probe.note("GEMDOS " + opcode, probe.run(Words.of(), PUSH_WORD, opcode, TRAP + 1, 0x548F)[0]);
        }
    }
}
