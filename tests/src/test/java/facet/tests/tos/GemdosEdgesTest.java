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
import facet.tos.call.GemdosFunction;
import java.util.List;
import java.util.stream.Stream;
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
        List.of("D", "D", "X\\Y", "D\\E").forEach(path -> call(DCREATE, path));
        List.of("D", "NO").forEach(path -> call(DDELETE, path));
        List.of("D\\E", "..", "..", "..", "D\\..\\..", "PROBE.PRG").forEach(path -> call(DSETPATH, path));
        List.of("D", "D\\", "", "A:", "NO\\*.*", "D\\*").forEach(path -> call(FSFIRST, path, 0x10));
        call(FATTRIB, "D", 0, 0);
        call(DGETPATH, BUFFER, 9);
    }

    private void positions() {
        int handle = call(FCREATE, "D\\A.TXT", 0);
        call(FWRITE, handle, 10L, BUFFER);
        call(FSEEK, 11L, handle, 0);
        call(FSEEK, -3L, handle, 2);
        call(FSEEK, 0L, handle, 3);
        call(FREAD, handle, 9L, BUFFER);
        call(FCLOSE, handle);
        call(FCLOSE, handle);
    }

    private void wildcards() {
        call(FATTRIB, "D\\*.*", 1, 1);
        call(FCLOSE, call(FOPEN, "d\\a.t?t", 0x40));
        call(FOPEN, "D\\*.TXT", 1);
        call(FDELETE, "D\\*.*");
        call(FATTRIB, "D\\A.TXT", 1, 0);
        call(FRENAME, 0, "D\\A.*", "B.TXT");
        call(FDELETE, "*.TXT");
        call(FDELETE, "*.TXT");
    }

    private void handlesAndMemory() {
        call(FDUP, 7);
        call(FFORCE, 1, 0);
        call(FFORCE, 7, -1);
        call(FOPEN, "con:", 0);
        call(MALLOC, 0L);
        call(MFREE, BUFFER);
        call(PEXEC, 1, 0L, 0L, 0L);
        call(PEXEC, 0, "NO", "", 0L);
    }

    /** Syield, Pgetpid, Fxattr and Ssystem. */
    private void laterSystems() {
        for (int opcode : new int[] {0xFF, 0x10B, 0x12C, 0x154}) {
            // move.w #opcode,-(sp); trap #1; addq.l #2,sp
            probe.note("GEMDOS " + opcode, probe.run(Words.of(), PUSH_WORD, opcode, TRAP + 1, 0x548F)[0]);
        }
    }

    /** An Integer is a word, a Long a longword, and a String a pointer. */
    private int call(GemdosFunction function, Object... arguments) {
        int[] words = Words.join(Stream.of(arguments).map(this::words).toArray(int[][]::new));
        int result = probe.quietly(() -> probe.gemdos(function, words));
        probe.note(function.binding() + List.of(arguments), result);
        return result;
    }

    private int[] words(Object argument) {
        if (argument instanceof Integer word) {
            return Words.of(word);
        }
        return Words.longs(argument instanceof String text ? probe.string(text) : ((Long) argument).intValue());
    }
}
