package facet.hardware.keyboard;

import static facet.hardware.signal.Bench.CPU_HZ;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import facet.hardware.ikbd.Key;
import facet.hardware.ikbd.MouseButton;
import facet.hardware.signal.Bench;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Expected values are from Atari's Intelligent Keyboard (ikbd) Protocol. */
class IkbdTest {
    private static final int PAUSE = 0x13;

    private final Bench bench = new Bench();
    private final List<Integer> line = new ArrayList<>();
    private boolean unread;
    private final Ikbd ikbd = new Ikbd(bench.scheduler, line::add, () -> unread);

    private List<Integer> drain() {
        bench.run(1_000_000_000);
        List<Integer> bytes = List.copyOf(line);
        line.clear();
        return bytes;
    }

    private void command(int... bytes) {
        for (int value : bytes) {
            ikbd.receive(value);
        }
    }

    @Test
    void keysMakeAndBreakOnce() {
        ikbd.setKey(Key.SPACE.scancode(), true);
        ikbd.setKey(Key.SPACE.scancode(), true);
        ikbd.setKey(Key.SPACE.scancode(), false);
        assertThat(drain()).containsExactly(0x39, 0xB9);
    }

    @ParameterizedTest
    @CsvSource({"ESCAPE, 0x01", "A, 0x1E", "ALTERNATE, 0x38", "F10, 0x44", "DELETE, 0x53", "KEYPAD_ENTER, 0x72"})
    void keysHaveTheirScancodes(Key key, int scancode) {
        assertThat(key.scancode()).isEqualTo(scancode);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 0, 0x76, 0x80})
    void anImpossibleScancodeIsRefused(int scancode) {
        assertThatIllegalArgumentException().isThrownBy(() -> ikbd.setKey(scancode, true));
    }

    @Test
    void longMotionIsSplitAndAClickWaitsForIt() {
        ikbd.moveMouse(300, -130);
        ikbd.setButton(MouseButton.LEFT, true);
        ikbd.setButton(MouseButton.RIGHT, true);
        ikbd.setButton(MouseButton.LEFT, false);
        assertThat(drain())
                .containsExactly(0xF8, 127, 0x81, 0xF8, 127, 0xFD, 0xF8, 46, 0, 0xFA, 0, 0, 0xFB, 0, 0, 0xF9, 0, 0);
    }

    @Test
    void waitingMotionIsJoinedUnlessItTurnsBack() {
        command(PAUSE);
        ikbd.moveMouse(1, 0);
        ikbd.moveMouse(2, 5);
        ikbd.moveMouse(-3, 0);
        command(0x11);
        assertThat(drain()).containsExactly(0xF8, 3, 5, 0xF8, 0xFD, 0);
    }

    @Test
    void theLineCarries781BytesASecond() {
        ikbd.moveMouse(100_000, 0);
        bench.run(CPU_HZ);
        assertThat(line).hasSize(781);
    }

    @Test
    void itIsIdleOnceTheLastByteIsRead() {
        ikbd.moveMouse(1, 1);
        assertThat(ikbd.isIdle()).isFalse();
        unread = true;
        drain();
        assertThat(ikbd.isIdle()).isFalse();
        unread = false;
        assertThat(ikbd.isIdle()).isTrue();
    }

    @Test
    void aPauseFinishesThePacketAndAnyCommandEndsIt() {
        ikbd.moveMouse(1, 2);
        ikbd.setKey(1, true);
        command(PAUSE, 0x00);
        assertThat(drain()).containsExactly(0xF8, 1, 2);
        command(0x1A);
        assertThat(drain()).containsExactly(1);
    }

    @Test
    void aDisabledMouseIsSilentUntilRelativeModeIsSet() {
        command(0x12);
        ikbd.moveMouse(9, 9);
        ikbd.setButton(MouseButton.LEFT, true);
        ikbd.setKey(1, true);
        assertThat(drain()).containsExactly(1);
        command(0x08);
        ikbd.moveMouse(1, 0);
        assertThat(drain()).containsExactly(0xFA, 1, 0);
    }

    @Test
    void theYOriginSetsTheSign() {
        command(0x0F);
        ikbd.moveMouse(1, 1);
        command(0x10);
        ikbd.moveMouse(1, 1);
        assertThat(drain()).containsExactly(0xF8, 1, 0xFF, 0xF8, 1, 1);
    }

    @Test
    void resetAnswersWithin300MillisecondsAndRestoresTheDefaults() {
        command(0x0F, 0x12, 0x80, 0x01);
        ikbd.moveMouse(0, 1);
        bench.run(CPU_HZ * 3 / 10);
        assertThat(line).containsExactly(0xF1, 0xF8, 0, 1);
    }

    @ParameterizedTest
    @CsvSource({
        "0x07, 1",
        "0x09, 4",
        "0x0A, 2",
        "0x0B, 2",
        "0x0C, 2",
        "0x0D, 0",
        "0x0E, 5",
        "0x14, 0",
        "0x19, 6",
        "0x1B, 6",
        "0x1C, 0",
        "0x20, 22",
        "0x21, 2",
        "0x22, 2",
        "0x80, 1",
        "0x88, 0",
        "0x55, 0"
    })
    void parametersAreNotTakenForCommands(int code, int length) {
        command(code);
        for (int i = 0; i < length; i++) {
            command(PAUSE); // For MEMORY LOAD this is also the count: 3 + 19 bytes.
        }
        drain();
        ikbd.setKey(1, true);
        assertThat(drain()).containsExactly(1);

        command(PAUSE);
        ikbd.setKey(1, false);
        assertThat(drain()).isEmpty();
    }

    /** A pointer that stops at the screen's edges, and a note of where it was for every key and click. */
    private static final class Pointer {
        private final List<String> log = new ArrayList<>();
        private int x;
        private int y;
        private int buttons;

        void report(int newButtons, int dx, int dy) {
            if (newButtons != buttons) {
                buttons = newButtons;
                note("buttons " + buttons);
            }
            x = Math.max(0, Math.min(639, x + dx));
            y = Math.max(0, Math.min(399, y + dy));
        }

        void note(String what) {
            log.add(what + " at " + x + "," + y);
        }
    }

    @Property(seed = "6301", tries = 100)
    void noInputIsLostOrReordered(@ForAll Random random) {
        new IkbdTest().playRandomInput(random); // jqwik would use one controller for every try.
    }

    private void playRandomInput(Random random) {
        Pointer host = new Pointer();
        boolean keyDown = false;
        for (int i = 0; i < 60; i++) {
            int kind = random.nextInt(6);
            if (kind == 0) {
                keyDown = !keyDown;
                ikbd.setKey(0x1E, keyDown);
                host.note("key " + (keyDown ? 0x1E : 0x9E));
            } else if (kind == 1) {
                host.report(host.buttons ^ 2, 0, 0);
                ikbd.setButton(MouseButton.LEFT, host.buttons != 0);
            } else {
                int dx = random.nextInt(801) - 400;
                int dy = random.nextInt(801) - 400;
                ikbd.moveMouse(dx, dy);
                host.report(host.buttons, dx, dy);
            }
            bench.run(random.nextInt(40_000));
        }

        Pointer guest = new Pointer();
        for (Iterator<Integer> bytes = drain().iterator(); bytes.hasNext(); ) {
            int first = bytes.next();
            if (first >= 0xF8) {
                guest.report(first & 3, bytes.next().byteValue(), bytes.next().byteValue());
            } else {
                guest.note("key " + first);
            }
        }
        host.note("end");
        guest.note("end");
        assertThat(guest.log).isEqualTo(host.log);
    }
}
