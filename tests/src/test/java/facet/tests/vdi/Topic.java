package facet.tests.vdi;

import facet.hardware.video.Resolution;
import facet.tests.differential.Pixels;
import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.tos.call.VdiFunction;
import facet.tos.memory.LineAVariables;
import java.util.List;
import java.util.function.Consumer;

/** The kinds of random scene. Changing one means recording its digests again, as docs/dev/testing.md says. */
enum Topic {
    LINES(6, Topic::line),
    BARS(6, Topic::bar),
    POLYGONS(3, Topic::polygon),
    ELLIPSES(3, Topic::ellipse),
    RASTERS(3, RasterScenes::copy),
    FORMS(1, RasterScenes::transform),
    POINTERS(1, Topic::pointer),
    ATTRIBUTES(3, Topic::attributes),
    COLOURS(3, Topic::colour),
    TEXT_SIZES(3, TextScenes::inquiries),
    PLAIN_TEXT(3, TextScenes::plain),
    SCALED_TEXT(2, TextScenes::scaled),
    STYLED_TEXT(2, TextScenes::styled),
    JUSTIFIED_TEXT(2, TextScenes::justified),
    TEXT_CELLS(1, TextScenes::cells),
    WIDE_LINES(1, CurveScenes::wideLine),
    ARROWS(1, CurveScenes::thinArrow),
    ARCS(1, CurveScenes::arc),
    SLICES(2, CurveScenes::slice),
    ROUNDED_BOXES(1, CurveScenes::roundedBox),
    FILLED_ROUNDED_BOXES(2, CurveScenes::filledRoundedBox),
    MARKERS(3, CurveScenes::markers),
    SEED_FILLS(1, Topic::seedFill);

    private final int rounds;
    private final Consumer<Scene> round;

    Topic(int rounds, Consumer<Scene> round) {
        this.rounds = rounds;
        this.round = round;
    }

    Dice dice(Resolution resolution) {
        return new Dice(resolution, (name() + resolution).hashCode());
    }

    /** Draws the next scene that these dice give. */
    Pixels perform(Probe probe, Dice dice) {
        Scene scene = new Scene(probe, dice);
        for (int i = 0; i < rounds; i++) {
            round.accept(scene);
        }
        return scene.finish();
    }

    boolean allowsOnePixel() {
        return this == TEXT_CELLS;
    }

    private static void line(Scene scene) {
        Dice dice = scene.dice;
        scene.chooseMode();
        scene.call(VdiFunction.VSL_COLOR, dice.pen());
        scene.call(VdiFunction.VSL_UDSTY, dice.words(1));
        scene.call(VdiFunction.VSL_TYPE, dice.between(1, 7));
        scene.draw(VdiFunction.V_PLINE, dice.points(dice.between(1, 6), scene.chooseClip()));
    }

    private static void bar(Scene scene) {
        scene.chooseFill();
        int[] corners = scene.dice.points(2, scene.chooseClip());
        scene.draw(scene.dice.oneIn(3) ? VdiFunction.VR_RECFL : VdiFunction.V_BAR, corners);
    }

    private static void polygon(Scene scene) {
        scene.chooseFill();
        scene.draw(VdiFunction.V_FILLAREA, scene.dice.points(scene.dice.between(2, 9), scene.chooseClip()));
    }

    private static void ellipse(Scene scene) {
        Dice dice = scene.dice;
        scene.chooseFill();
        scene.chooseClipOn();
        int[] centre = dice.points(1, 30);
        int largest = dice.oneOf(4, 15, 60, 200, 600);
        int[] radii = dice.several(2, -largest / 4, largest);
        if (dice.oneIn(3)) {
            scene.draw(VdiFunction.V_CIRCLE, centre[0], centre[1], 0, 0, radii[0], 0);
        } else {
            scene.draw(VdiFunction.V_ELLIPSE, Words.join(centre, radii));
        }
    }

    /** Small and simple, in a new colour: the ROM is slow, and misses pockets in a tangle or never ends. */
    private static void seedFill(Scene scene) {
        Dice dice = scene.dice;
        scene.call(VdiFunction.V_CLRWK);
        int[] seed = dice.points(1, 0);
        int[] corners = {seed[0] - dice.between(-2, 40), seed[1] - dice.between(-2, 30), seed[0] + 40, seed[1] + 30};
        if (!dice.oneIn(40)) {
            scene.add(Call.of(VdiFunction.VS_CLIP, 1).at(corners));
        }
        int border = dice.between(1, (1 << dice.resolution.planes()) - 1);
        scene.call(VdiFunction.VSF_INTERIOR, 0);
        scene.call(VdiFunction.VSF_COLOR, border);
        for (int i = dice.between(1, 2); i > 0; i--) {
            int corner = dice.between(2, 3);
            scene.draw(corner == 2 ? VdiFunction.V_RFBOX : VdiFunction.V_FILLAREA, dice.pointsAround(seed, corner, 45));
        }
        boolean onBorder = scene.probe.screen().at(seed[0], seed[1]) != 0;
        scene.call(VdiFunction.VSF_INTERIOR, 1);
        scene.call(VdiFunction.VSF_COLOR, dice.between(1, (1 << dice.resolution.planes()) - 1));
        scene.add(Call.of(VdiFunction.V_CONTOURFILL, onBorder ? border : dice.oneOf(-1, border))
                .at(seed));
    }

    private static void pointer(Scene scene) {
        Dice dice = scene.dice;
        int[] head = {dice.between(0, 15), dice.between(0, 15), 1, dice.pen(), dice.pen()};
        scene.call(VdiFunction.VSC_FORM, Words.join(head, dice.words(32)));
        int right = dice.resolution.width() - 1;
        int bottom = dice.resolution.height() - 1;
        int x = dice.oneOf(dice.between(0, 16), dice.between(0, right), right - dice.between(0, 16));
        int y = dice.oneOf(dice.between(0, 16), dice.between(0, bottom), bottom - dice.between(0, 16));
        scene.probe.lineA.setWords(LineAVariables.GCURX, x, y);
        scene.call(VdiFunction.V_SHOW_C, 0);
        scene.call(VdiFunction.V_HIDE_C);
        scene.call(VdiFunction.V_HIDE_C);
        scene.call(VdiFunction.V_SHOW_C, 1);
        if (!dice.oneIn(4)) {
            scene.call(VdiFunction.V_SHOW_C, 1);
        }
        scene.probe.noteScreen();
        scene.call(VdiFunction.VQ_MOUSE);
        scene.call(VdiFunction.V_HIDE_C);
    }

    /** vqm_attributes is left out: we follow the manual there. */
    private static void attributes(Scene scene) {
        Dice dice = scene.dice;
        for (String setter :
                List.of("vswr_mode", "vsl_type", "vsl_ends", "vsm_type", "vsf_interior", "vsf_perimeter")) {
            scene.call(VdiFunction.named(setter), dice.several(2, -1, 8));
        }
        for (String setter : List.of("vsl_color", "vsm_color", "vsf_color", "vst_color", "vsf_style")) {
            scene.call(VdiFunction.named(setter), dice.between(-2, 26));
        }
        scene.draw(VdiFunction.VSL_WIDTH, dice.between(-2, 45), 0);
        scene.draw(VdiFunction.VSM_HEIGHT, 0, dice.between(-2, 100));
        scene.chooseClip();
        scene.call(VdiFunction.VQ_EXTND, dice.between(0, 2));
        scene.draw(VdiFunction.V_GET_PIXEL, dice.points(1, 0));
        for (String other : List.of("vql_attributes", "vqf_attributes", "vq_chcells", "vq_key_s", "v_updwk")) {
            scene.call(VdiFunction.named(other));
        }
        if (dice.oneIn(9)) {
            scene.call(VdiFunction.V_CLRWK);
        }
    }

    private static void colour(Scene scene) {
        Dice dice = scene.dice;
        int[] pen = {dice.pen()};
        int[] rgb = dice.oneIn(2) ? dice.several(3, -50, 1050) : dice.several(3, 0, 1000);
        if (dice.oneIn(3)) {
            int grey = dice.oneOf(0, 1000, dice.between(0, 150), dice.between(850, 1000));
            rgb = new int[] {grey, grey, grey};
        }
        scene.call(VdiFunction.VS_COLOR, Words.join(pen, rgb));
        scene.call(VdiFunction.VQ_COLOR, pen[0], 0);
        scene.call(VdiFunction.VQ_COLOR, pen[0], 1);
        scene.call(VdiFunction.VQ_COLOR, dice.pen(), 1);
    }
}
