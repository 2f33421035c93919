package facet.tests.differential;

import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.ikbd.MouseButton;
import facet.hardware.video.Resolution;
import facet.tos.call.AesFunction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The wind_ calls, and the messages that windows bring. */
class WindowsTest {
    private static final int LISTS = 6;
    private static final int ALL_GADGETS = 0xFFF;
    private static final int M_OFF = 256;
    private static final int WM_REDRAW = 20;
    private static final int WM_ARROWED = 24;
    private static final int WF_WORKXYWH = 4;
    private static final int WF_CURRXYWH = 5;
    private static final int WF_TOP = 10;
    private static final int WF_FIRSTXYWH = 11;
    private static final int WF_NEXTXYWH = 12;

    @ParameterizedTest
    @EnumSource
    void randomWindowsAnswerAsOnTheRom(Resolution resolution) {
        Differential.assertAsRecorded(
                "windows",
                resolution,
                probe -> IntStream.range(0, LISTS).forEach(seed -> {
                    moveWindowsAbout(probe, new Random(seed));
                    probe.fold("list " + seed);
                }));
    }

    @Test
    void anArrowSendsOneMessageForAClickAndMoreWhileHeld() {
        Probe probe = Probe.builtIn(Resolution.HIGH, Map.of());
        int[] bounds = {100, 100, 300, 200};
        int handle = probe.aes(AesFunction.WIND_CREATE, 1, Words.join(Words.of(ALL_GADGETS), bounds))[0];
        probe.aes(AesFunction.WIND_OPEN, 1, Words.join(Words.of(handle), bounds));
        probe.takeMessages(0);

        probe.meanwhile(user -> user.click(108, 290));
        probe.aes(AesFunction.EVNT_TIMER, 1, Words.of(1000, 0));
        assertThat(probe.takeMessages(0)).extracting(message -> message[0]).containsExactly(WM_ARROWED);

        probe.user.button(MouseButton.LEFT, true);
        int buffer = probe.block(16);
        for (int i = 0; i < 5; i++) {
            probe.aes(AesFunction.EVNT_MESAG, 1, Words.of(), buffer);
            assertThat(probe.words(buffer, 5)).containsExactly(WM_ARROWED, 1, 0, handle, 6);
        }
    }

    @Test
    void aWindowIsSizedDownAsFarAsOnTheRom() {
        Differential.assertAsRecorded("smallest-window", Resolution.HIGH, probe -> {
            for (int kind : List.of(ALL_GADGETS, 0x23, 0x120, 0x820)) {
                int handle = openAt(probe, kind, 100, 100, 300, 200);
                probe.meanwhile(user -> user.move(392, 292)
                        .waitFrames(5)
                        .button(MouseButton.LEFT, true)
                        .waitFrames(30)
                        .move(50, 50)
                        .waitFrames(10)
                        .button(MouseButton.LEFT, false));
                int buffer = probe.block(16);
                probe.aes(AesFunction.EVNT_MESAG, 1, Words.of(), buffer);
                probe.note("sized to", probe.words(buffer + 8, 4));
                probe.aes(AesFunction.WIND_CLOSE, 1, Words.of(handle));
            }
        });
    }

    /** Programs put a full window's left edge just off the screen, so that its work area starts on a word. */
    @Test
    void aWindowThatComesFromTheLeftEdgeIsCopied() {
        Differential.assertAsRecorded("left-edge", Resolution.HIGH, probe -> {
            int handle = openAt(probe, ALL_GADGETS, -1, 100, 300, 200);
            probe.aes(AesFunction.WIND_SET, 1, Words.of(handle, WF_CURRXYWH, 63, 120, 300, 200));
            probe.note("messages", probe.takeMessages(0).size());
            probe.note("left edge", probe.screen().at(63, 200));
        });
    }

    @Test
    void aWindowWhoseBorderIsOffTheScreenMovesWithoutARedraw() {
        Differential.assertAsRecorded("hidden-border", Resolution.HIGH, probe -> {
            probe.aes(AesFunction.GRAF_MOUSE, 1, Words.of(M_OFF));
            int window = probe.aes(AesFunction.WIND_CREATE, 1, Words.of(0, -1, 19, 640, 381))[0];
            probe.aes(AesFunction.WIND_OPEN, 1, Words.of(window, -1, 60, 200, 100));
            probe.noteMessages();
            for (int x : Words.of(47, -1, -1, 0)) {
                probe.aes(AesFunction.WIND_SET, 1, Words.of(window, WF_CURRXYWH, x, 100 + x, 200, 100));
                probe.noteMessages();
            }
        });
    }

    private static int openAt(Probe probe, int kind, int... bounds) {
        int handle = probe.aes(AesFunction.WIND_CREATE, 1, Words.join(Words.of(kind), bounds))[0];
        probe.aes(AesFunction.WIND_OPEN, 1, Words.join(Words.of(handle), bounds));
        probe.takeMessages(0);
        return handle;
    }

    private static void moveWindowsAbout(Probe probe, Random dice) {
        List<Integer> open = new ArrayList<>();
        for (int step = 0; step < 20; step++) {
            int handle = open.isEmpty() ? 0 : open.get(dice.nextInt(open.size()));
            int choice = open.size() < 2 ? 0 : dice.nextInt(open.size() < 6 ? 0 : 1, 6);
            switch (choice) {
                case 0 -> open.add(open(probe, dice));
                case 1 -> {
                    probe.aes(AesFunction.WIND_CLOSE, 1, Words.of(handle));
                    probe.aes(AesFunction.WIND_DELETE, 1, Words.of(handle));
                    open.remove(Integer.valueOf(handle));
                }
                case 2 -> probe.aes(AesFunction.WIND_SET, 1, Words.of(handle, WF_TOP, 0, 0, 0, 0));
                case 3 -> {
                    int field = List.of(8, 9, 15, 16).get(dice.nextInt(4));
                    probe.aes(AesFunction.WIND_SET, 1, Words.of(handle, field, dice.nextInt(1, 1100), 0, 0, 0));
                    probe.aes(AesFunction.WIND_GET, 2, Words.of(handle, field));
                }
                default ->
                    probe.aes(AesFunction.WIND_SET, 1, Words.join(Words.of(handle, WF_CURRXYWH), place(probe, dice)));
            }
            probe.aes(AesFunction.WIND_GET, 2, Words.of(0, WF_TOP));
            probe.aes(AesFunction.WIND_FIND, 1, Arrays.copyOf(place(probe, dice), 2));
            open.forEach(window -> describe(probe, window));
            probe.takeMessages(0).stream()
                    .filter(message -> message[0] == WM_REDRAW)
                    .sorted(Comparator.comparingInt(message -> message[3]))
                    .forEach(message -> probe.note("redraw", Arrays.copyOfRange(message, 3, 8)));
        }
        probe.aes(AesFunction.WIND_NEW, 0, Words.of());
        probe.aes(AesFunction.WIND_GET, 2, Words.of(0, WF_TOP));
        probe.takeMessages(0);
    }

    private static int open(Probe probe, Random dice) {
        int kind = dice.nextInt(ALL_GADGETS + 1);
        int[] bounds = place(probe, dice);
        probe.aes(AesFunction.WIND_CALC, 5, Words.join(Words.of(dice.nextInt(2), kind), bounds));
        int handle = probe.aes(AesFunction.WIND_CREATE, 1, Words.join(Words.of(kind), place(probe, dice)))[0];
        probe.aes(AesFunction.WIND_OPEN, 1, Words.join(Words.of(handle), bounds));
        return handle;
    }

    /** How the AES cuts a window into rectangles is its own affair, so their total area stands for them. */
    private static void describe(Probe probe, int handle) {
        for (int field = WF_WORKXYWH; field <= 7; field++) {
            probe.aes(AesFunction.WIND_GET, 5, Words.of(handle, field));
        }
        probe.note("visible", probe.quietly(() -> {
            int area = 0;
            int[] part = probe.aes(AesFunction.WIND_GET, 5, Words.of(handle, WF_FIRSTXYWH));
            while (part[3] * part[4] != 0) {
                area += part[3] * part[4];
                part = probe.aes(AesFunction.WIND_GET, 5, Words.of(handle, WF_NEXTXYWH));
            }
            return area;
        }));
    }

    private static int[] place(Probe probe, Random dice) {
        int width = probe.resolution.width();
        int height = probe.resolution.height();
        return Words.of(
                dice.nextInt(width * 3 / 4),
                dice.nextInt(20, height * 3 / 4),
                dice.nextInt(100, width / 2),
                dice.nextInt(80, height / 2));
    }
}
