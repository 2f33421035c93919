package facet.tests.tos;

import static facet.tests.differential.Words.join;
import static facet.tests.differential.Words.longs;
import static facet.tos.memory.LineAVariables.CLIP;
import static facet.tos.memory.LineAVariables.COLBIT0;
import static facet.tos.memory.LineAVariables.CONTRL;
import static facet.tos.memory.LineAVariables.COPYTRAN;
import static facet.tos.memory.LineAVariables.CUR_WORK;
import static facet.tos.memory.LineAVariables.FBASE;
import static facet.tos.memory.LineAVariables.FWIDTH;
import static facet.tos.memory.LineAVariables.INTIN;
import static facet.tos.memory.LineAVariables.LSTLIN;
import static facet.tos.memory.LineAVariables.MFILL;
import static facet.tos.memory.LineAVariables.M_HID_CT;
import static facet.tos.memory.LineAVariables.PATMSK;
import static facet.tos.memory.LineAVariables.PATPTR;
import static facet.tos.memory.LineAVariables.PTSIN;
import static facet.tos.memory.LineAVariables.SCALE;
import static facet.tos.memory.LineAVariables.SCRTCHP;
import static facet.tos.memory.LineAVariables.SEEDABORT;
import static facet.tos.memory.LineAVariables.SOURCEX;
import static facet.tos.memory.LineAVariables.TEXTBG;
import static facet.tos.memory.LineAVariables.WRT_MODE;
import static facet.tos.memory.LineAVariables.X1;
import static facet.tos.memory.LineAVariables.Y1;

import facet.hardware.video.Resolution;
import facet.tests.differential.Differential;
import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.tos.memory.SystemVariables;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Line-A at the edges of the clip, the screen and its variables' ranges: the pixels, and every variable it changes. */
class LineAEdgesTest {
    private static final int[] CLIP_AREA = {20, 20, 59, 59};
    private static final int[] NOISE = new Random(1).ints(16_000).toArray();
    /** From CONTRL's end to SEEDABORT. */
    private static final int VARIABLES = (SEEDABORT - COLBIT0) / 2;

    @ParameterizedTest
    @EnumSource(names = {"LOW", "HIGH"})
    void asRecorded(Resolution resolution) {
        Differential.assertAsRecorded("line-a-edges", resolution, probe -> {
            probe.run(Words.of(), 0xA00A);
            probe.memory.writeWords(screen(probe), NOISE);
            probe.memory.writeWords(
                    Probe.DATA + 0x8000, new Random(2).ints(4000).toArray());
            rectangles(probe);
            lines(probe);
            pixels(probe);
            belowTheScreen(probe);
            polygons(probe);
            bitBlocks(probe);
            characters(probe);
            sprites(probe);
            rasters(probe);
            seedFills(probe);
            pointer(probe);
        });
    }

    private static void rectangles(Probe probe) {
        int[][] areas = {
            {0, 0, 99, 99},
            {20, 20, 59, 59},
            {19, 19, 60, 60},
            {21, 21, 58, 58},
            {-500, -500, 30, 30},
            {30, 30, 32767, 32767},
            {59, 59, 70, 70},
            {0, 0, 20, 20},
            {30, 0, 40, 10},
            {30, 70, 40, 90},
            {30, 40, 40, 30},
            {33, 30, 33, 30},
            {60, 30, 70, 40},
            {0, 30, 19, 40},
            {40, 30, 35, 40}
        };
        for (int[] area : areas) {
            for (int clip : Words.of(1, -1)) {
                reset(probe, clip, clip == 1 ? 2 : 0);
                call(probe, 0xA005, X1, area);
            }
        }
        for (int mode : Words.of(0, 1, 2, 3, 4, 5, -1)) {
            for (int opcode : Words.of(0xA004, 0xA005)) {
                reset(probe, opcode == 0xA004 ? 1 : 0, mode);
                call(probe, opcode, X1, 0, 10 + mode, probe.resolution.width() - 1, 12 + mode);
            }
        }
        for (int mask : Words.of(0, 2, 5, 31)) {
            reset(probe, 0, 0);
            probe.lineA.setWords(PATMSK, mask, mask);
            probe.lineA.setWords(COLBIT0, 2, -1, 0x100, 0);
            call(probe, 0xA005, X1, 15, 0, 16, probe.resolution.height() - 1);
            probe.lineA.setLongWord(PATPTR, 0);
            probe.lineA.setWords(MFILL, 0);
            call(probe, 0xA004, X1, 47, 70 + mask, 47, -5);
        }
    }

    private static void lines(Probe probe) {
        int right = probe.resolution.width() - 1;
        int bottom = probe.resolution.height() - 1;
        int[][] ends = {
            {5, 5, 5, 5},
            {5, 5, 6, 5},
            {5, 5, 5, 6},
            {5, 6, 5, 5},
            {6, 6, 5, 5},
            {90, 30, 0, 30},
            {30, 90, 30, 0},
            {0, 0, right, bottom},
            {right, 0, 0, bottom}
        };
        for (int[] line : ends) {
            for (int mode = 0; mode < 4; mode++) {
                reset(probe, 1, mode);
                probe.lineA.setWords(LSTLIN, mode == 2 ? 0 : -1, 0xF0A6);
                call(probe, 0xA003, X1, line);
            }
        }
    }

    private static void pixels(Probe probe) {
        for (int colour : Words.of(0, 1, 2, 15, 16, 0x101, -1)) {
            reset(probe, 1, 2);
            array(probe, INTIN, colour);
            array(probe, PTSIN, probe.resolution.width() - 1, probe.resolution.height() - 1);
            probe.note("pixel", probe.run(Words.of(), 0xA001, 0xA002)[0] & 0xFFFF);
            call(probe, 0xA001, X1);
        }
    }

    /** The logical screen is moved up, so that rows beyond its last one lie on the real one. */
    private static void belowTheScreen(Probe probe) {
        int screen = screen(probe);
        int y = probe.resolution.height() + 5;
        for (int opcode = 0xA001; opcode <= 0xA006; opcode++) {
            reset(probe, 0, 2);
            array(probe, CONTRL, 0, 3);
            array(probe, INTIN, 0);
            array(probe, PTSIN, 9, y, 70, y - 9, 50, y + 9, 9, y);
            probe.lineA.setWords(X1, 3, y, 90, y + 20);
            probe.memory.writeLong(SystemVariables.V_BAS_AD, screen - NOISE.length);
            int result = probe.run(Words.of(), opcode)[0];
            probe.memory.writeLong(SystemVariables.V_BAS_AD, screen);
            probe.note(
                    "below", opcode == 0xA002 ? result & 0xFFFF : probe.screen().digest());
        }
        probe.memory.writeWords(screen, NOISE);
    }

    private static void polygons(Probe probe) {
        int[][] shapes = {
            {0, 0, 99, 0, 99, 99, 0, 99},
            {-50, 10, 700, 10, 700, 90, -50, 90},
            {70, 10, 99, 10, 80, 90},
            {0, 10, 10, 10, 5, 90},
            {30, 10, 30, 90},
            {30, 30},
            {10, 10, 90, 90, 90, 10, 10, 90},
            {59, 10, 90, 10, 90, 90, 59, 90}
        };
        for (int[] shape : shapes) {
            for (int clip = shape[0] < 0 ? 1 : 0; clip < 2; clip++) {
                for (int y : Words.of(10, 11, 30, 90, 91)) {
                    reset(probe, clip, 2);
                    array(probe, CONTRL, 0, shape.length / 2);
                    array(probe, PTSIN, join(shape, Arrays.copyOf(shape, 2)));
                    probe.note("shape", shape);
                    call(probe, 0xA006, Y1, y);
                }
            }
        }
    }

    private static void bitBlocks(Probe probe) {
        int planes = probe.resolution.planes();
        int[] form = join(longs(screen(probe)), Words.of(2 * planes, probe.resolution.width() / 8 * planes, 2));
        int[][] moves = {
            {1, 1, 15, 0, 16, 0},
            {16, 1, 0, 0, 15, 1},
            {17, 9, 15, 5, 16, 5},
            {40, 9, 16, 5, 15, 5},
            {40, 40, 5, 5, 5, 6},
            {40, 40, 5, 6, 5, 5},
            {2, 2, 15, 5, 31, 50},
            {64, 3, 0, 0, 0, 0}
        };
        for (int[] move : moves) {
            reset(probe, 1, 0);
            int[] registers = new int[15];
            registers[14] = probe.block(join(
                    Words.of(move[0], move[1], planes, 5, 3, 0x0C06, 0x0703, move[2], move[3]),
                    form,
                    Words.of(move[4], move[5]),
                    form,
                    new int[17]));
            probe.note("a6 moves by", probe.run(registers, 0xA007)[14] - registers[14]);
            probe.note("block", move);
            probe.noteScreen();
        }
    }

    private static void characters(Probe probe) {
        int right = probe.resolution.width();
        int bottom = probe.resolution.height();
        int[][] places = {
            {15, 15},
            {55, 55},
            {12, 30},
            {13, 30},
            {59, 30},
            {60, 30},
            {30, 10},
            {30, 11},
            {30, 59},
            {30, 60},
            {-3, -3},
            {right - 3, bottom - 3},
            {-100, 30},
            {right, 30}
        };
        for (int[] place : places) {
            character(probe, 1, 2, place, 8, 10);
        }
        for (int mode = 0; mode < 20; mode++) {
            character(probe, 1, mode, Words.of(16 + 2 * mode, 15 + 2 * mode), 9, 10);
        }
        for (int[] size : new int[][] {{1, 1}, {16, 16}, {17, 3}, {100, 40}}) {
            character(probe, 1, 0, Words.of(25, 25), size);
        }
    }

    private static void character(Probe probe, int clip, int mode, int[] place, int... size) {
        reset(probe, clip, mode);
        probe.lineA.setLongWord(FBASE, Probe.DATA + 0x8000);
        probe.lineA.setLongWord(SCRTCHP, Probe.DATA + 0xA000);
        probe.lineA.setWords(FWIDTH, 32, 0);
        probe.lineA.setWords(SCALE, 0, 0, 5);
        // EmuTOS ignores it.
        probe.lineA.setWords(TEXTBG, 0);
        call(probe, 0xA008, SOURCEX, join(Words.of(7, 1), place, size));
    }

    private static void sprites(Probe probe) {
        int right = probe.resolution.width() - 1;
        int bottom = probe.resolution.height() - 1;
        int[][] places = {{0, 0}, {7, 7}, {8, 8}, {24, 30}, {right, bottom}, {right - 8, bottom - 8}, {right - 7, 0}};
        for (int[] place : places) {
            // EmuTOS lacks the XOR format.
            for (int format : Words.of(1, 0)) {
                reset(probe, 1, 0);
                int[] registers = Arrays.copyOf(place, 11);
                registers[8] = probe.block(join(
                        Words.of(8, 8, format, 2, 0x15), new Random(3).ints(32).toArray()));
                registers[10] = probe.block(10 + 64 * 4);
                probe.run(registers, 0xA00D);
                probe.note("sprite " + format, place);
                probe.noteScreen();
                probe.run(registers, 0xA00C);
                probe.noteScreen();
                // What has been restored once is not restored again.
                call(probe, 0xA005, X1, 0, 0, right, bottom);
                probe.run(registers, 0xA00C);
                probe.noteScreen();
            }
        }
    }

    private static void rasters(Probe probe) {
        int[][] corners = {
            {0, 0, 0, 0, 30, 30, 30, 30},
            {40, 20, 1, 2, 70, 60, 31, 42},
            {3, 3, 40, 40, 4, 3, 41, 40}
        };
        for (int[] points : corners) {
            for (int mode : Words.of(0, 3, 6, 15, -1, 32)) {
                reset(probe, 0, 0);
                int onScreen = probe.block(20);
                array(probe, CONTRL, join(new int[7], longs(onScreen, onScreen)));
                array(probe, INTIN, mode);
                array(probe, PTSIN, points);
                probe.note("raster " + mode, points);
                call(probe, 0xA00E, COPYTRAN, 0);
            }
        }
    }

    private static void seedFills(Probe probe) {
        int station = probe.lineA.longWord(CUR_WORK);
        for (int[] seed : new int[][] {{30, 30}, {20, 20}, {59, 59}, {19, 30}, {30, 60}, {-1, -1}}) {
            for (int border : Words.of(-1, 0, 1, 16)) {
                reset(probe, 1, 0);
                probe.memory.clear(screen(probe), 2 * NOISE.length);
                probe.lineA.setLongWord(CUR_WORK, probe.block(join(new int[15], Words.of(1))));
                // moveq #0,d0; rts
                probe.lineA.setLongWord(SEEDABORT, probe.block(Words.of(0x7000, 0x4E75)));
                probe.lineA.setLongWord(PATPTR, 0);
                array(probe, INTIN, border);
                array(probe, PTSIN, seed);
                probe.note("seed " + border, seed);
                call(probe, 0xA00F, X1);
            }
        }
        probe.lineA.setLongWord(CUR_WORK, station);
    }

    private static void pointer(Probe probe) {
        for (int step : Words.of(1, 1, -1, -1, -1, 1, 2, -1, -1, 0, 0)) {
            array(probe, CONTRL, 0, 0, 0, 1);
            array(probe, INTIN, step);
            probe.run(Words.of(), step < 0 ? 0xA00A : 0xA009);
            probe.note("hidden", probe.lineA.word(M_HID_CT));
        }
    }

    private static void reset(Probe probe, int clip, int mode) {
        probe.freeBlocks();
        probe.lineA.setWords(COLBIT0, 1, 0, 1, 0, -1, -1, mode, 0, 0, 0, 0);
        probe.lineA.setLongWord(PATPTR, Probe.DATA + 0x8000);
        probe.lineA.setWords(PATMSK, join(Words.of(15, 0, clip), CLIP_AREA));
    }

    private static void array(Probe probe, int variable, int... words) {
        probe.lineA.setLongWord(variable, probe.block(Arrays.copyOf(words, 32)));
    }

    private static void call(Probe probe, int opcode, int variable, int... words) {
        probe.lineA.setWords(variable, words);
        int[] before = probe.lineA.words(COLBIT0, VARIABLES);
        probe.run(Words.of(), opcode);
        int[] after = probe.lineA.words(COLBIT0, VARIABLES);
        List<String> changes = IntStream.range(0, VARIABLES)
                .filter(i -> before[i] != after[i])
                .mapToObj(i -> COLBIT0 + 2 * i + "=" + after[i])
                .toList();
        String state = " clip " + probe.lineA.word(CLIP) + " mode " + probe.lineA.word(WRT_MODE);
        probe.note(
                Integer.toHexString(opcode) + Arrays.toString(words) + state,
                changes + " " + probe.screen().digest());
        // So that one difference does not show in all that follow.
        probe.memory.writeWords(screen(probe), NOISE);
    }

    private static int screen(Probe probe) {
        return probe.memory.readLong(SystemVariables.V_BAS_AD);
    }
}
