package facet.tests.tos;

import static facet.tests.differential.Opcodes.RTS;
import static facet.tests.differential.Words.join;
import static facet.tests.differential.Words.longs;
import static facet.tos.memory.LineAVariables.CLIP;
import static facet.tos.memory.LineAVariables.COLBIT0;
import static facet.tos.memory.LineAVariables.CONTRL;
import static facet.tos.memory.LineAVariables.COPYTRAN;
import static facet.tos.memory.LineAVariables.CUR_WORK;
import static facet.tos.memory.LineAVariables.DESTX;
import static facet.tos.memory.LineAVariables.FBASE;
import static facet.tos.memory.LineAVariables.FWIDTH;
import static facet.tos.memory.LineAVariables.INTIN;
import static facet.tos.memory.LineAVariables.LN_MASK;
import static facet.tos.memory.LineAVariables.LSTLIN;
import static facet.tos.memory.LineAVariables.MFILL;
import static facet.tos.memory.LineAVariables.PATMSK;
import static facet.tos.memory.LineAVariables.PATPTR;
import static facet.tos.memory.LineAVariables.PTSIN;
import static facet.tos.memory.LineAVariables.SCALE;
import static facet.tos.memory.LineAVariables.SCRPT2;
import static facet.tos.memory.LineAVariables.SCRTCHP;
import static facet.tos.memory.LineAVariables.SEEDABORT;
import static facet.tos.memory.LineAVariables.SOURCEX;
import static facet.tos.memory.LineAVariables.TEXTBG;
import static facet.tos.memory.LineAVariables.WRT_MODE;
import static facet.tos.memory.LineAVariables.X1;
import static facet.tos.memory.LineAVariables.XDDA;
import static facet.tos.memory.LineAVariables.Y1;

import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.tos.memory.LineAVariables;
import facet.tos.memory.SystemVariables;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;

/** Makes seeded random Line-A calls over a screen of noise, and notes the screen after each. */
final class LineAScenes {
    enum Topic {
        PIXELS,
        LINES,
        FILLS,
        POLYGONS,
        BIT_BLOCKS,
        RASTERS,
        SPRITES,
        TEXT,
        STYLED_TEXT,
        SEED_FILLS
    }

    private static final int SCREEN_WORDS = 16_000;
    private static final int MOVEQ_0_D0 = 0x7000;

    private final Probe probe;
    private final LineAVariables lineA;
    private final Random random;
    private final int width;
    private final int height;
    private final int planes;
    private final int screen;

    LineAScenes(Probe probe, long seed) {
        this.probe = probe;
        lineA = new LineAVariables(probe.memory, probe.lineA.base());
        random = new Random(seed);
        width = probe.resolution.width();
        height = probe.resolution.height();
        planes = probe.resolution.planes();
        screen = probe.memory.readLong(SystemVariables.V_BAS_AD);
        call(0xA00A);
    }

    void play(Topic topic, int count) {
        probe.memory.writeWords(screen, noise(SCREEN_WORDS));
        for (int i = 0; i < count; i++) {
            probe.freeBlocks();
            chooseAttributes();
            switch (topic) {
                case PIXELS -> pixel();
                case LINES -> line();
                case FILLS -> fill();
                case POLYGONS -> polygon();
                case BIT_BLOCKS -> bitBlock();
                case RASTERS -> raster();
                case SPRITES -> sprite();
                case TEXT, STYLED_TEXT -> text(topic == Topic.STYLED_TEXT);
                case SEED_FILLS -> seedFill();
            }
            // Outlines and scaling differ in their pixels, so only their advance is compared.
            if (topic != Topic.STYLED_TEXT) {
                probe.noteScreen();
            }
        }
    }

    int[] screen() {
        return probe.words(screen, SCREEN_WORDS);
    }

    private void chooseAttributes() {
        set(COLBIT0, random.ints(4, 0, 2).toArray());
        set(WRT_MODE, random.nextInt(4));
        lineA.setLongWord(PATPTR, probe.block(noise(80)));
        set(PATMSK, (1 << random.nextInt(6)) - 1);
        set(MFILL, random.nextInt(2));
        set(CLIP, join(Words.of(random.nextInt(2)), point(width / 4, height / 4), Words.of(width - 9, height - 30)));
    }

    private void pixel() {
        array(PTSIN, point(width, height));
        array(INTIN, random.nextInt(16));
        probe.note("was", call(0xA002)[0] & 0xFFFF);
        call(0xA001);
    }

    private void line() {
        int[] from = point(width, height);
        int[] to = point(width, height);
        int shared = random.nextInt(8);
        if (shared < 2) {
            to[shared] = from[shared];
        }
        set(X1, join(from, to));
        set(LSTLIN, random.nextInt(2), random.nextInt());
        call(0xA003);
        probe.note("mask", lineA.word(LN_MASK));
    }

    private void fill() {
        set(X1, rectangle(width / 4 + random.nextInt(width / 4), height / 4 + random.nextInt(height / 4)));
        call(0xA004 + random.nextInt(2));
    }

    private void polygon() {
        int[][] points = IntStream.range(0, 3 + random.nextInt(5))
                .mapToObj(i -> point(width, height))
                .toArray(int[][]::new);
        array(PTSIN, join(join(points), points[0]));
        array(CONTRL, 0, points.length);
        for (int[] vertex : points) {
            set(Y1, random.nextBoolean() ? vertex[1] : random.nextInt(height));
            call(0xA006);
        }
    }

    private void bitBlock() {
        int[] onScreen = join(longs(screen), Words.of(2 * planes, width / 8 * planes, 2));
        int[] inMemory = join(longs(probe.block(noise(4000))), Words.of(2, 20, random.nextInt(2) * 2000));
        boolean patterned = random.nextBoolean();
        int[] pattern = join(longs(patterned ? probe.block(noise(64)) : 0), Words.of(2, random.nextInt(2) * 32, 30));
        int[] block = join(
                Words.of(1 + random.nextInt(100), 1 + random.nextInt(50), 1 + random.nextInt(planes)),
                random.ints(2, 0, 16).toArray(),
                longs(patterned ? 0x03070601 : operations()),
                point(50, 50),
                random.nextBoolean() ? onScreen : inMemory,
                point(80, 80),
                onScreen,
                pattern,
                new int[12]);
        probe.note("block", join(Arrays.copyOf(block, 9), Arrays.copyOfRange(block, 11, 16)));
        int[] registers = new int[15];
        registers[14] = probe.block(block);
        probe.run(registers, 0xA007);
    }

    /** Without number 5, which is to change nothing, but on EmuTOS sometimes does. */
    private int operations() {
        return random.ints(0, 16).filter(number -> number != 5).limit(4).reduce(0, (all, next) -> all << 8 | next);
    }

    private void raster() {
        boolean transparent = random.nextBoolean();
        int onScreen = probe.block(20);
        int inMemory =
                probe.block(join(longs(probe.block(noise(4000))), Words.of(160, 100, 10, 0, transparent ? 1 : planes)));
        array(CONTRL, join(new int[7], longs(transparent || random.nextBoolean() ? inMemory : onScreen, onScreen)));
        int mode = transparent ? 1 + random.nextInt(4) : random.nextInt(16);
        // EmuTOS gets operation 5 wrong here too.
        array(INTIN, mode == 5 ? 3 : mode, random.nextInt(1 << planes), random.nextInt(1 << planes));
        int[] from = join(point(50, 40), Words.of(60 + random.nextInt(90), 50 + random.nextInt(40)));
        int[] to = point(100, 100);
        array(PTSIN, join(from, to, Words.of(to[0] + from[2] - from[0], to[1] + from[3] - from[1])));
        set(COPYTRAN, transparent ? 1 : 0);
        // EmuTOS never clips this call, nor gives it a pattern.
        set(CLIP, 0);
        call(0xA00E);
    }

    private void sprite() {
        int[] colours = random.ints(2, 0, 1 << planes).toArray();
        int[] registers = new int[11];
        registers[0] = random.nextBoolean() ? random.nextInt(width) : random.nextInt(2) * (width - 1);
        registers[1] = random.nextBoolean() ? random.nextInt(height) : random.nextInt(2) * (height - 1);
        registers[8] = probe.block(join(point(16, 16), Words.of(1), colours, noise(32)));
        registers[10] = probe.block(10 + 64 * planes);
        probe.run(registers, 0xA00D);
        probe.noteScreen();
        probe.run(registers, 0xA00C);
    }

    private void text(boolean styled) {
        int formWidth = 32;
        // EmuTOS ignores SOURCEY in most turned text.
        int angle = 900 * random.nextInt(4);
        lineA.setLongWord(FBASE, probe.block(noise(formWidth * 20)));
        lineA.setLongWord(SCRTCHP, probe.block(0x4000));
        set(SCRPT2, 0x2000);
        set(
                XDDA,
                0x8000,
                random.nextBoolean() ? -1 : 0x4000 + random.nextInt(0xB000),
                random.nextInt(2),
                random.nextInt(2));
        int[] at = {40 + random.nextInt(width - 120), 50 + random.nextInt(height - 100)};
        set(
                SOURCEX,
                join(point(200, angle == 0 ? 4 : 1), at, Words.of(4 + random.nextInt(14), 4 + random.nextInt(14))));
        int effect = styled ? random.nextInt(2) * (random.nextBoolean() ? 1 : 16) : 0;
        set(FWIDTH, formWidth, effect, 0x5555, 0x5555, 1, 7, 1);
        set(SCALE, styled && effect == 0 ? 1 : 0, angle, random.nextInt(1 << planes));
        set(TEXTBG, 0);
        call(0xA008);
        probe.note("next", lineA.words(DESTX, 2));
    }

    private void seedFill() {
        probe.memory.clear(screen, 2 * SCREEN_WORDS);
        set(COLBIT0, 1, 1, 1, 1, 1, -1, 0);
        for (int i = 0; i < 6; i++) {
            set(X1, join(point(width, height), point(width, height)));
            call(0xA003);
        }
        int station = lineA.longWord(CUR_WORK);
        lineA.setLongWord(CUR_WORK, probe.block(join(new int[15], Words.of((1 << planes) - 1))));
        lineA.setLongWord(SEEDABORT, probe.block(Words.of(MOVEQ_0_D0, RTS)));
        lineA.setLongWord(PATPTR, probe.block(Words.of(-1)));
        set(PATMSK, 0);
        array(PTSIN, point(width, height));
        array(INTIN, random.nextBoolean() ? -1 : 1);
        call(0xA00F);
        lineA.setLongWord(CUR_WORK, station);
    }

    private int[] call(int opcode) {
        return probe.run(Words.of(), opcode);
    }

    private void set(int variable, int... words) {
        lineA.setWords(variable, words);
        probe.note("at " + variable, words);
    }

    private void array(int variable, int... words) {
        lineA.setLongWord(variable, probe.block(Arrays.copyOf(words, 64)));
        probe.note("array " + variable, words);
    }

    private int[] point(int right, int bottom) {
        return Words.of(random.nextInt(right), random.nextInt(bottom));
    }

    private int[] rectangle(int x, int y) {
        return Words.of(
                x - random.nextInt(x),
                y - random.nextInt(y),
                x + random.nextInt(width - x),
                y + random.nextInt(height - y));
    }

    private int[] noise(int words) {
        return random.ints(words).toArray();
    }
}
