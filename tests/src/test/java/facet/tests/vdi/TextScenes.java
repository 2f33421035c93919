package facet.tests.vdi;

import facet.gem.art.FontRom;
import facet.gem.art.SystemFont;
import facet.hardware.video.Resolution;
import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.tos.call.VdiFunction;
import facet.tos.memory.LineAVariables;
import java.util.stream.IntStream;

/** Random text. Both systems get the same fonts: the system's headers, with noise for glyphs. */
final class TextScenes {
    private static final int FONTS = 0x90000;
    private static final int DAT_TABLE = 76;

    private static final int TRANSPARENT = 2;
    private static final int REVERSE_TRANSPARENT = 4;

    private static final int SKEWED = 4;
    private static final int UNDERLINED = 8;
    private static final int OUTLINED = 16;

    /** The one height at which we follow the manual and not the ROM. */
    private static final int QUIRKY_HEIGHT = 12;

    private TextScenes() {}

    static void installFonts(Probe probe) {
        Dice dice = new Dice(probe.resolution, 0);
        FontRom rom = new FontRom(FONTS);
        probe.memory.writeBytes(FONTS, rom.image());
        for (SystemFont font : SystemFont.values()) {
            int words = 256 * font.cellWidth() / Short.SIZE * font.cellHeight();
            int[] sparse = IntStream.range(0, words)
                    .map(i -> dice.words(1)[0] & dice.words(1)[0])
                    .toArray();
            probe.memory.writeWords(probe.memory.readLong(rom.header(font) + DAT_TABLE), sparse);
        }
        SystemFont standard = probe.resolution == Resolution.HIGH ? SystemFont.LARGE : SystemFont.MEDIUM;
        probe.lineA.setLongWord(LineAVariables.DEF_FONT, rom.header(standard));
        probe.lineA.setWords(LineAVariables.FONT_RING, Words.longs(rom.header(SystemFont.SMALL), 0));
    }

    static void inquiries(Scene scene) {
        Dice dice = scene.dice;
        chooseSize(scene);
        scene.call(VdiFunction.VST_FONT, dice.between(0, 2));
        scene.call(VdiFunction.VST_EFFECTS, dice.between(0, 255));
        scene.call(VdiFunction.VST_ROTATION, dice.between(-4000, 4000));
        scene.call(VdiFunction.VST_ALIGNMENT, dice.several(2, -1, 6));
        scene.call(VdiFunction.VQT_ATTRIBUTES);
        scene.call(VdiFunction.VQT_FONTINFO);
        scene.call(VdiFunction.VQT_NAME, dice.between(0, 2));
        scene.call(VdiFunction.VQT_WIDTH, dice.between(-20, 300));
        scene.call(VdiFunction.VQT_EXTENT, dice.several(dice.between(0, 30), 0, 255));
    }

    /** At whole scales, in all directions, and cut by the clip. */
    static void plain(Scene scene) {
        scene.chooseClipOn();
        scene.call(VdiFunction.VST_POINT, scene.dice.oneOf(8, 9, 10, 16, 18, 20));
        scene.call(VdiFunction.VST_EFFECTS, scene.dice.oneOf(0, 0, UNDERLINED));
        scene.call(VdiFunction.VST_ROTATION, scene.dice.oneOf(0, 0, 900, 1800, 2700));
        draw(scene, 12, scene.dice.points(1, 0));
    }

    /** Upright and whole: the ROM scales differently what it has to clip. */
    static void scaled(Scene scene) {
        scene.draw(VdiFunction.VST_HEIGHT, 0, scene.dice.oneOf(scene.dice.between(5, 11), scene.dice.between(13, 26)));
        drawInTheMiddle(scene);
    }

    /** Thickened and light text are left out: on the ROM they depend on where the screen's words begin. */
    static void styled(Scene scene) {
        int shape = scene.dice.oneOf(SKEWED, OUTLINED);
        // The ROM loses a pixel of the outline of some glyphs that are 16 wide.
        scene.call(VdiFunction.VST_POINT, scene.dice.oneOf(8, 9, 10, shape == OUTLINED ? 16 : 20));
        scene.call(VdiFunction.VST_EFFECTS, shape | scene.dice.oneOf(0, UNDERLINED));
        drawInTheMiddle(scene);
    }

    static void justified(Scene scene) {
        Dice dice = scene.dice;
        scene.chooseClipOn();
        scene.chooseMode();
        scene.call(VdiFunction.VST_COLOR, dice.pen());
        scene.call(VdiFunction.VST_POINT, dice.oneOf(8, 9, 10, 16, 18, 20));
        scene.call(VdiFunction.VST_EFFECTS, dice.oneOf(0, 0, UNDERLINED));
        scene.call(VdiFunction.VST_ROTATION, dice.oneOf(0, 0, 900, 1800, 2700));
        scene.call(VdiFunction.VST_ALIGNMENT, dice.between(0, 2), dice.between(0, 5));
        int[] codes = IntStream.range(0, dice.between(1, 12))
                .map(i -> dice.oneIn(4) ? ' ' : dice.between(0, 255))
                .toArray();
        scene.add(Call.of(VdiFunction.V_JUSTIFIED, Words.join(dice.several(2, 0, 1), codes))
                .at(Words.join(dice.points(1, 0), Words.of(dice.between(0, 250), 0))));
    }

    /** Any size, direction and effects. Drawing first the glyphs and then their background shows the cells. */
    static void cells(Scene scene) {
        Dice dice = scene.dice;
        scene.call(VdiFunction.V_CLRWK);
        // Where it has to clip, the ROM spaces scaled text differently and stands skewed cells upright.
        boolean clipped = dice.oneIn(2);
        if (clipped) {
            scene.chooseClipOn();
            scene.call(VdiFunction.VST_POINT, dice.between(0, 22));
        } else {
            chooseSize(scene);
        }
        scene.call(VdiFunction.VST_EFFECTS, dice.between(0, 31) & ~(clipped ? SKEWED : 0));
        scene.call(VdiFunction.VST_ROTATION, dice.oneOf(0, 0, 900, 1800, 2700));
        scene.call(VdiFunction.VST_ALIGNMENT, dice.between(0, 2), dice.between(0, 5));
        int[] middle = {dice.resolution.width() / 2, dice.resolution.height() / 2};
        Call text = Call.of(VdiFunction.V_GTEXT, dice.several(dice.between(1, clipped ? 10 : 4), 0, 255))
                .at(clipped ? dice.points(1, 0) : dice.pointsAround(middle, 1, 8));
        for (int mode : new int[] {TRANSPARENT, REVERSE_TRANSPARENT}) {
            scene.call(VdiFunction.VSWR_MODE, mode);
            scene.add(text);
        }
    }

    private static void drawInTheMiddle(Scene scene) {
        draw(scene, 6, new int[] {scene.dice.between(140, 180), scene.dice.between(40, 160)});
    }

    private static void draw(Scene scene, int longest, int[] at) {
        Dice dice = scene.dice;
        scene.chooseMode();
        scene.call(VdiFunction.VST_COLOR, dice.pen());
        scene.call(VdiFunction.VST_ALIGNMENT, dice.between(0, 2), dice.between(0, 5));
        scene.add(Call.of(VdiFunction.V_GTEXT, dice.several(dice.between(1, longest), 0, 255))
                .at(at));
    }

    private static void chooseSize(Scene scene) {
        Dice dice = scene.dice;
        int height = dice.oneOf(4, 6, 13, dice.between(0, 14), dice.between(0, 30));
        if (height == QUIRKY_HEIGHT || dice.oneIn(4)) {
            scene.call(VdiFunction.VST_POINT, dice.between(0, 22));
        } else {
            scene.draw(VdiFunction.VST_HEIGHT, 0, height);
        }
    }
}
