package facet.tests.vdi;

import facet.gem.linea.LineAVariables;
import facet.gem.vdi.VdiFunction;
import facet.hardware.video.Resolution;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The kinds of random scene. Changing one means recording its digests again, as docs/vdi.md says. */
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
    STYLED_TEXT(2, TextScenes::styled);

    private final int rounds;
    private final Consumer<Scene> round;

    Topic(int rounds, Consumer<Scene> round) {
        this.rounds = rounds;
        this.round = round;
    }

    /** To be performed in this order on one machine. A longer list begins with the shorter one. */
    List<Scene> scenes(Resolution resolution, int count) {
        Dice dice = new Dice(resolution, (name() + resolution).hashCode());
        List<Scene> scenes = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Scene scene = new Scene(dice);
            if (i == 0) {
                TextScenes.installFonts(scene);
            }
            for (int j = 0; j < rounds; j++) {
                round.accept(scene);
            }
            scenes.add(scene);
        }
        return scenes;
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
            scene.draw(VdiFunction.V_ELLIPSE, Step.join(centre, radii));
        }
    }

    private static void pointer(Scene scene) {
        Dice dice = scene.dice;
        int[] head = {dice.between(0, 15), dice.between(0, 15), 1, dice.pen(), dice.pen()};
        scene.call(VdiFunction.VSC_FORM, Step.join(head, dice.words(32)));
        int right = dice.resolution.width() - 1;
        int bottom = dice.resolution.height() - 1;
        int x = dice.oneOf(dice.between(0, 16), dice.between(0, right), right - dice.between(0, 16));
        int y = dice.oneOf(dice.between(0, 16), dice.between(0, bottom), bottom - dice.between(0, 16));
        scene.add(new Step.PokeLineA(LineAVariables.GCURX, x, y));
        scene.call(VdiFunction.V_SHOW_C, 0);
        scene.call(VdiFunction.V_HIDE_C);
        scene.call(VdiFunction.V_HIDE_C);
        scene.call(VdiFunction.V_SHOW_C, 1);
        if (!dice.oneIn(4)) {
            scene.call(VdiFunction.V_SHOW_C, 1);
        }
        scene.add(Step.Dump.SCREEN);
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
        scene.call(VdiFunction.VS_COLOR, Step.join(pen, rgb));
        scene.call(VdiFunction.VQ_COLOR, pen[0], 0);
        scene.call(VdiFunction.VQ_COLOR, pen[0], 1);
        scene.call(VdiFunction.VQ_COLOR, dice.pen(), 1);
    }
}
