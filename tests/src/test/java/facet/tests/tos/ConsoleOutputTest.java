package facet.tests.tos;

import static facet.tos.call.BiosFunction.BCONOUT;
import static facet.tos.call.GemdosFunction.CCONWS;

import facet.tests.differential.Probe;
import facet.tos.call.VdiFunction;
import facet.tos.memory.LineAVariables;
import facet.tos.memory.SystemVariables;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Every control character and escape, at the corners of the screen and inside it, and odd places and colours. */
class ConsoleOutputTest {
    private static final int CONSOLE = 2;
    private static final int RAW_CONSOLE = 5;
    private static final int ESCAPE = 27;
    private static final int[][] PLACES = {{0, 0}, {24, 79}, {0, 79}, {24, 0}, {11, 37}, {12, 74}};

    private Calls calls;
    private Probe probe;

    @Test
    void asRecorded() throws IOException {
        RomAnswers.assertOnFloppy("console-output", given -> {
            calls = given;
            probe = calls.probe();
            probe.quietly(() -> probe.vdi(VdiFunction.V_HIDE_C));
            for (int[] place : PLACES) {
                for (int code = 0; code <= ' '; code++) {
                    tryAt(place, code == ESCAPE ? new int[] {code, code} : new int[] {code});
                }
                // Those that take arguments follow, and the cursor would blink.
                IntStream.rangeClosed('@', 'z')
                        .filter(code -> "Ybce".indexOf(code) < 0)
                        .forEach(code -> tryAt(place, ESCAPE, code));
                tryAt(place, ESCAPE, 'v', ' ', ' ');
                tryAt(place, ESCAPE, 'p', ' ', ' ', '\n', ESCAPE, 'L');
                tryAt(place, ESCAPE, 'j', ESCAPE, 'H', ESCAPE, 'k', ESCAPE, 'A', ' ', ESCAPE, 'k');
                tryAt(place, ESCAPE, 'c', '1', ESCAPE, 'b', 0xF0, ' ', ESCAPE, 'K', '\n');
                tryAt(place, ESCAPE, 'c', 2, ESCAPE, 'b', ESCAPE, ESCAPE, 'd');
                tryAt(place, 0x100 | ESCAPE, 0x100 | 'H', 0x100 | ' ');
            }
            for (int row : List.of(0, 31, 32, 56, 57, 127, 128, 255)) {
                for (int column : List.of(0, 31, 32, 111, 112, 160, 255)) {
                    tryAt(PLACES[4], ESCAPE, 'Y', row, column);
                }
            }
            calls.quietly(CCONWS, "\33E\33v\33Y8o");
            IntStream.of(0, '\n', ESCAPE).forEach(code -> calls.quietly(BCONOUT, RAW_CONSOLE, code));
            probe.note("after raw control characters", probe.lineA.words(LineAVariables.V_CUR_XY, 2));
        });
    }

    /** Over a pattern in which each cell differs from those around it. No glyph is drawn, as the systems' differ. */
    private void tryAt(int[] place, int... codes) {
        calls.quietly(CCONWS, "\33q\33w\33b1\33c0\33k\33Y" + (char) (' ' + place[0]) + (char) (' ' + place[1]));
        byte[] pattern = new byte[32_000];
        IntStream.range(0, pattern.length).forEach(i -> pattern[i] = (byte) (1 + (i % 80 + i / 1280 * 7) % 250));
        probe.memory.writeBytes(probe.memory.readLong(SystemVariables.V_BAS_AD), pattern);
        IntStream.of(codes).forEach(code -> calls.quietly(BCONOUT, CONSOLE, code));
        int[] cursor = probe.lineA.words(LineAVariables.V_CUR_XY, 2);
        probe.note(
                "%s at %d,%d".formatted(IntStream.of(codes).boxed().toList(), place[0], place[1]),
                "%d,%d %s".formatted(cursor[1], cursor[0], probe.screen().digest()));
    }
}
