package facet.tests.log;

import static org.assertj.core.api.Assertions.assertThat;

import facet.state.State;
import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.tos.call.VdiFunction;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a log says of the pixels that a copy reads, on the built-in system and on the ROM. */
class LoggedRastersTest {
    private static final int ROW_BYTES = 3 * 4 * 2;
    private static final int ROWS = 12;

    private LoggedProbe logged;
    private Probe probe;
    private int screen;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPixelChangesTheLogExactlyIfItChangesThePicture(boolean onRom) {
        start(onRom);
        Random random = new Random(17);
        int form = form();
        int pixels = probe.memory.readLong(form);
        int changes = 0;
        for (int trial = 0; trial < 300; trial++) {
            logged.fill(pixels, ROWS * ROW_BYTES, random);
            int x = random.nextInt(20);
            int y = random.nextInt(4);
            int[] size = {8 + random.nextInt(20), 3 + random.nextInt(5)};
            int[] corners = {x, y, x + size[0], y + size[1], 21, 30, 21 + size[0], 30 + size[1]};
            probe.vdi(
                    VdiFunction.VS_CLIP,
                    Words.of(random.nextInt(2)),
                    Words.of(
                            18 + random.nextInt(9),
                            28 + random.nextInt(4),
                            28 + random.nextInt(30),
                            33 + random.nextInt(6)));
            int mode = new int[] {3, 3, 6, 12, 10, 15}[random.nextInt(6)];
            logged.paintBackground();
            String line = copy(mode, form, screen, corners);
            String picture = probe.screen().digest();

            int at = pixels + random.nextInt(ROWS * ROW_BYTES);
            probe.memory.writeByte(at, probe.memory.readByte(at) ^ 1 << random.nextInt(8));
            logged.paintBackground();
            boolean sameLine = copy(mode, form, screen, corners).equals(line);

            assertThat(sameLine).as(line).isEqualTo(probe.screen().digest().equals(picture));
            changes += sameLine ? 0 : 1;
        }
        assertThat(changes).isBetween(10, 290);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSavedPartOfTheScreenIsNamedUntilItIsChanged(boolean onRom) {
        start(onRom);
        int first = form();
        int second = form();
        int[] save = {5, 0, 44, 11, 0, 0, 39, 11};
        int[] part = {9, 2, 30, 8, 14, 2, 35, 8};
        probe.vdi(VdiFunction.V_GTEXT, Words.of('A', 'g', '&'), Words.of(10, 8));

        assertThat(copy(3, screen, first, save)).endsWith(" src=screen dst=memory:3x4");
        assertThat(copy(3, first, screen, part)).endsWith(" src=memory:3x4 dst=screen bits=copy:1");
        assertThat(copy(3, first, second, 0, 0, 39, 11, 0, 0, 39, 11)).endsWith(" bits=copy:1");
        assertThat(copy(3, second, screen, part)).endsWith(" bits=copy:1");
        assertThat(copy(3, first, screen, part)).endsWith(" bits=copy:2");

        byte[] snapshot = State.save(logged.log);
        copy(3, screen, form(), save);
        State.restore(logged.log, snapshot);
        assertThat(copy(3, first, screen, part)).as("as at the snapshot").endsWith(" bits=copy:2");

        probe.memory.writeWord(probe.memory.readLong(first) + 4 * ROW_BYTES + 8, 0x1234);
        assertThat(copy(3, first, screen, part)).contains(" bits=crc:");
    }

    private void start(boolean onRom) {
        logged = new LoggedProbe(onRom);
        probe = logged.probe;
        probe.openWorkstation();
        screen = probe.block(20);
    }

    private int form() {
        return probe.block(
                Words.join(Words.longs(probe.block(ROWS * ROW_BYTES)), Words.of(48, ROWS, 3, 0, 4, 0, 0, 0)));
    }

    private String copy(int mode, int from, int to, int... corners) {
        return logged.linesOf(() -> probe.vdi(VdiFunction.VRO_CPYFM, Words.of(mode), corners, from, to))
                .get(0);
    }
}
