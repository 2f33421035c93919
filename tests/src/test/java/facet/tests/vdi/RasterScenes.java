package facet.tests.vdi;

import facet.gem.geometry.Rect;
import facet.tests.differential.Words;
import facet.tos.call.VdiFunction;

/** Random copies between the screen and forms in memory. */
final class RasterScenes {
    private static final int SOURCE = 0xA0000;
    private static final int DESTINATION = 0xA8000;

    /** A form's pixels follow its MFDB. */
    private static final int MFDB_WORDS = 10;

    private RasterScenes() {}

    /** Operation 5 is left out: it should change nothing, but the ROM sometimes flips a column. */
    static void copy(Scene scene) {
        Dice dice = scene.dice;
        boolean transparent = dice.oneIn(3);
        int planes = dice.resolution.planes();
        boolean toScreen = !dice.oneIn(3);
        Rect source =
                transparent || dice.oneIn(2) ? form(scene, SOURCE, transparent ? 1 : planes) : screen(scene, SOURCE);
        Rect target = toScreen ? screen(scene, DESTINATION) : form(scene, DESTINATION, planes);
        int width = dice.between(1, Math.min(source.width(), target.width()));
        int height = dice.between(1, Math.min(source.height(), target.height()));
        int[] from = place(dice, source, width, height);
        int[] to = place(dice, toScreen ? target.inset(-scene.chooseClip()) : target, width, height);
        Call call = transparent
                ? Call.of(VdiFunction.VRT_CPYFM, dice.between(0, 5), dice.pen(), dice.pen())
                : Call.of(
                        VdiFunction.VRO_CPYFM,
                        dice.oneOf(3, dice.between(-1, 4), dice.between(6, 15), dice.between(6, 15)));
        scene.add(call.at(Words.join(from, to)).between(SOURCE, DESTINATION));
        if (!toScreen) {
            dump(scene, DESTINATION, target, planes);
        }
    }

    static void transform(Scene scene) {
        int planes = scene.dice.between(1, 4);
        Rect form = form(scene, SOURCE, planes);
        int destination = scene.dice.oneOf(SOURCE, DESTINATION);
        describe(scene, destination, form, planes);
        scene.add(Call.of(VdiFunction.VR_TRNFM).between(SOURCE, destination));
        dump(scene, destination, form, planes);
        scene.add(Call.of(VdiFunction.VR_TRNFM).between(destination, SOURCE));
        dump(scene, SOURCE, form, planes);
    }

    private static int[] place(Dice dice, Rect within, int width, int height) {
        int x = dice.between(within.x(), within.right() - width);
        int y = dice.between(within.y(), within.bottom() - height);
        return new int[] {x, y, x + width - 1, y + height - 1};
    }

    private static Rect screen(Scene scene, int mfdb) {
        scene.probe.memory.writeWords(mfdb, new int[MFDB_WORDS]);
        return new Rect(0, 0, scene.dice.resolution.width(), scene.dice.resolution.height());
    }

    private static Rect form(Scene scene, int mfdb, int planes) {
        Rect form = new Rect(0, 0, Short.SIZE * scene.dice.between(1, 5), scene.dice.between(1, 16));
        describe(scene, mfdb, form, planes);
        scene.probe.memory.writeWords(pixels(mfdb), scene.dice.words(words(form, planes)));
        return form;
    }

    private static void describe(Scene scene, int mfdb, Rect form, int planes) {
        int[] fields = {form.width(), form.height(), form.width() / Short.SIZE, 0, planes, 0, 0, 0};
        scene.probe.memory.writeWords(mfdb, Words.join(Words.longs(pixels(mfdb)), fields));
    }

    private static void dump(Scene scene, int mfdb, Rect form, int planes) {
        scene.probe.note("form", scene.probe.words(mfdb, MFDB_WORDS + words(form, planes)));
    }

    private static int pixels(int mfdb) {
        return mfdb + MFDB_WORDS * Short.BYTES;
    }

    private static int words(Rect form, int planes) {
        return form.width() / Short.SIZE * form.height() * planes;
    }
}
