package facet.tests.aes;

import static facet.tos.call.AesFunction.WIND_CALC;
import static facet.tos.call.AesFunction.WIND_CLOSE;
import static facet.tos.call.AesFunction.WIND_CREATE;
import static facet.tos.call.AesFunction.WIND_DELETE;
import static facet.tos.call.AesFunction.WIND_FIND;
import static facet.tos.call.AesFunction.WIND_GET;
import static facet.tos.call.AesFunction.WIND_NEW;
import static facet.tos.call.AesFunction.WIND_OPEN;
import static facet.tos.call.AesFunction.WIND_SET;
import static facet.tos.call.AesFunction.WIND_UPDATE;

import facet.hardware.video.Resolution;
import facet.tests.differential.Differential;
import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.tos.call.AesFunction;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The wind_ calls with arguments at and beyond their limits, against EmuTOS. */
class WindowEdgesTest {
    private static final int ALL_GADGETS = 0xFFF;
    private static final int WF_NAME = 2;
    private static final int WF_INFO = 3;
    private static final int WF_CURRXYWH = 5;
    private static final int WF_TOP = 10;
    private static final int WF_FIRSTXYWH = 11;
    private static final int WF_NEXTXYWH = 12;
    private static final int WF_NEWDESK = 14;
    private static final int WF_SCREEN = 17;
    private static final List<Integer> RECTANGLES = List.of(4, 5, 6, 7);
    private static final List<Integer> SLIDERS = List.of(8, 9, 15, 16);
    private static final int[] EDGES = {-32768, -1001, -2, -1, 0, 1, 2, 500, 999, 1000, 1001, 32767};

    @Test
    void slidersKeepToTheirRange() {
        Differential.assertAsRecorded("window-sliders", Resolution.HIGH, probe -> {
            Stage.prepare(probe);
            int window = create(probe, ALL_GADGETS);
            SLIDERS.forEach(field -> get(probe, window, field));
            probe.aes(WIND_OPEN, 1, Words.of(window, 40, 50, 400, 300));
            for (int field : SLIDERS) {
                for (int value : EDGES) {
                    set(probe, window, field, value);
                    get(probe, window, field);
                    probe.noteScreen();
                }
                set(probe, window, field, 300);
            }
        });
    }

    /** 1 is open, 2 was never opened, 3 has been closed and 4 deleted. */
    @Test
    void everyFieldOfEveryKindOfHandle() {
        Differential.assertAsRecorded("window-handles", Resolution.HIGH, probe -> {
            for (int handle : Words.of(-32768, -1, 0, 1, 2, 3, 4, 7, 8, 32767)) {
                for (int window = 1; window <= 4; window++) {
                    int number = window;
                    probe.quietly(() -> create(probe, ALL_GADGETS));
                    if (window != 2) {
                        probe.quietly(() -> probe.aes(WIND_OPEN, 1, Words.of(number, 30 * number, 50, 200, 100)));
                    }
                }
                probe.aes(WIND_CLOSE, 1, Words.of(3));
                probe.aes(WIND_DELETE, 1, Words.of(4));
                askAndSetEverything(probe, handle);
                // EmuTOS would open, close and delete the desktop, and then lose its way.
                for (int call = 0; handle != 0 && call < 6; call++) {
                    AesFunction function =
                            List.of(WIND_OPEN, WIND_CLOSE, WIND_DELETE).get(call / 2);
                    probe.aes(function, 1, Words.of(handle, 10, 30, 100, 100));
                }
                probe.aes(WIND_NEW, 1, Words.of());
                probe.takeMessages(0);
            }
        });
    }

    private static void askAndSetEverything(Probe probe, int handle) {
        for (int field :
                Words.of(-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 18, 19, 20, 25, 0x5758)) {
            get(probe, handle, field);
        }
        probe.aes(WIND_GET, 1, Words.of(handle, WF_SCREEN));
        for (int field : Words.of(-1, 0, 1, 4, 6, 7, 8, 9, 11, 12, 13, 15, 16, 17, 18, 19, 24, 25, 26)) {
            set(probe, handle, field, 20, 40, 100, 100);
            get(probe, handle, field == WF_SCREEN ? WF_TOP : field);
        }
        set(probe, handle, WF_NAME, Words.longs(probe.string("name")));
        set(probe, handle, WF_INFO, Words.longs(probe.string("")));
        if (handle >= 0 && handle <= 3) {
            // TOS 1.04 does not check the handle, and tos.hyp leaves it open.
            set(probe, handle, WF_NEWDESK, 0, 0, 0);
        }
        if (handle != 0) {
            set(probe, handle, WF_CURRXYWH, 60, 70, 210, 120);
            RECTANGLES.forEach(field -> get(probe, handle, field));
        }
        if (handle != 0 && handle != 2 && handle != 3) {
            set(probe, handle, WF_TOP);
            get(probe, handle, WF_TOP);
        }
    }

    @Test
    void bordersOfAnyKindAndSize() {
        Differential.assertAsRecorded("window-borders", Resolution.MEDIUM, probe -> {
            // Until a window is placed, EmuTOS gives the work area that its handle had last.
            probe.aes(WIND_DELETE, 1, Words.of(create(probe, 0)));
            Random random = new Random(1);
            for (int i = 0; i < 150; i++) {
                int kind = i < 16 ? 1 << i : random.nextInt() & random.nextInt() & 0xFFFF;
                int type = i % 10 == 9 ? EDGES[random.nextInt(EDGES.length)] : i % 2;
                int[] area =
                        random.ints(4, 0, EDGES.length).map(edge -> EDGES[edge]).toArray();
                probe.aes(WIND_CALC, 5, Words.join(Words.of(type, kind), area));
                int window = probe.aes(WIND_CREATE, 1, Words.join(Words.of(kind), area))[0];
                RECTANGLES.forEach(field -> get(probe, window, field));
                probe.aes(WIND_DELETE, 1, Words.of(window));
                if (i % 10 == 9) {
                    probe.fold("up to " + i);
                }
            }
            for (int i = 0; i < 9; i++) {
                create(probe, 0);
            }
        });
    }

    @Test
    void windowsThatAreTinyOrOffTheScreen() {
        Differential.assertAsRecorded("window-places", Resolution.HIGH, probe -> {
            Random random = new Random(2);
            for (int round = 0; round < 40; round++) {
                int below = create(probe, 0x3);
                probe.aes(WIND_OPEN, 1, Words.of(below, 20, 30, 500, 300));
                int window = create(probe, round % 2 == 0 ? 0 : ALL_GADGETS);
                probe.aes(WIND_OPEN, 1, Words.join(Words.of(window), oddPlace(random)));
                describe(probe, below, window);
                set(probe, window, WF_CURRXYWH, oddPlace(random));
                describe(probe, below, window);
                probe.aes(WIND_NEW, 1, Words.of());
                probe.takeMessages(0);
            }
        });
    }

    @Test
    void locksThatAreNotHeldOrHaveNoName() {
        Differential.assertAsRecorded("window-locks", Resolution.HIGH, probe -> {
            for (int request : Words.of(0, 0, 1, 1, 0, 0, 0, 3, 3, 2, 2, -1, 0, 4, 2, 0x101, 2)) {
                probe.aes(WIND_UPDATE, 1, Words.of(request));
            }
            for (int[] place : new int[][] {{-1, 50}, {50, -1}, {0, 0}, {639, 399}, {640, 50}, {50, 400}, {50, 18}}) {
                probe.aes(WIND_FIND, 1, place);
            }
        });
    }

    private static int[] oddPlace(Random random) {
        return Words.of(
                pick(random, -700, -50, -1, 0, 100, 600, 640),
                pick(random, -50, 0, 18, 19, 100, 390, 400),
                pick(random, 0, 1, 30, 100, 640, 2000),
                pick(random, 0, 1, 30, 100, 400, 2000));
    }

    private static int pick(Random random, int... values) {
        return values[random.nextInt(values.length)];
    }

    private static void describe(Probe probe, int... windows) {
        for (int window : windows) {
            RECTANGLES.forEach(field -> get(probe, window, field));
            long area = 0;
            int[] part = probe.quietly(() -> probe.aes(WIND_GET, 5, Words.of(window, WF_FIRSTXYWH)));
            for (;
                    part[3] > 0 && part[4] > 0;
                    part = probe.quietly(() -> probe.aes(WIND_GET, 5, Words.of(window, WF_NEXTXYWH)))) {
                area += (long) part[3] * part[4];
            }
            probe.note("visible", area);
        }
        for (int[] place : new int[][] {{0, 19}, {100, 100}, {639, 399}, {700, 100}, {100, 5}}) {
            probe.aes(WIND_FIND, 1, place);
        }
        probe.takeMessages(0).stream()
                .filter(message -> message[0] == 20)
                .sorted(Comparator.comparingInt(message -> message[3]))
                .forEach(message -> probe.note("redraw", Arrays.copyOfRange(message, 3, 8)));
    }

    private static int create(Probe probe, int kind) {
        return probe.aes(WIND_CREATE, 1, Words.of(kind, 0, 19, 640, 381))[0];
    }

    private static void set(Probe probe, int handle, int field, int... values) {
        probe.aes(WIND_SET, 1, Words.join(Words.of(handle, field), Arrays.copyOf(values, 4)));
    }

    /** Notes only the words that the field has. An empty rectangle's corner means nothing. */
    private static void get(Probe probe, int handle, int field) {
        int[] answer = probe.quietly(() -> probe.aes(WIND_GET, 5, Words.of(handle, field)));
        boolean isList = field == WF_FIRSTXYWH || field == WF_NEXTXYWH;
        int words = answer[0] == 0 || (isList && answer[3] == 0) ? 1 : RECTANGLES.contains(field) || isList ? 5 : 2;
        probe.note("get " + handle + " " + field, Arrays.copyOf(answer, words));
    }
}
