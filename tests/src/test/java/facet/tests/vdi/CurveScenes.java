package facet.tests.vdi;

import facet.tests.differential.Words;
import facet.tos.call.VdiFunction;

/** Random wide lines, arcs, rounded boxes and markers. They are clipped, since a ROM would write off the screen. */
final class CurveScenes {
    private CurveScenes() {}

    static void wideLine(Scene scene) {
        choosePen(scene, scene.dice.oneOf(3, 5, scene.dice.between(3, 40)));
        scene.draw(VdiFunction.V_PLINE, scene.dice.points(scene.dice.between(1, 5), 30));
    }

    static void thinArrow(Scene scene) {
        choosePen(scene, 1);
        scene.draw(VdiFunction.V_PLINE, scene.dice.points(scene.dice.between(2, 5), 30));
    }

    static void arc(Scene scene) {
        choosePen(scene, scene.dice.oneOf(1, 1, 3, scene.dice.between(1, 20)));
        curve(scene, VdiFunction.V_ARC, VdiFunction.V_ELLARC);
    }

    static void slice(Scene scene) {
        scene.chooseFill();
        scene.chooseClipOn();
        curve(scene, VdiFunction.V_PIESLICE, VdiFunction.V_ELLPIE);
    }

    static void roundedBox(Scene scene) {
        choosePen(scene, scene.dice.oneOf(1, 1, 3, scene.dice.between(1, 20)));
        scene.draw(VdiFunction.V_RBOX, scene.dice.points(2, 30));
    }

    static void filledRoundedBox(Scene scene) {
        scene.chooseFill();
        scene.draw(VdiFunction.V_RFBOX, scene.dice.points(2, scene.chooseClip()));
    }

    static void markers(Scene scene) {
        Dice dice = scene.dice;
        scene.chooseMode();
        scene.chooseClipOn();
        scene.call(VdiFunction.VSM_COLOR, dice.pen());
        scene.call(VdiFunction.VSM_TYPE, dice.between(0, 7));
        scene.draw(VdiFunction.VSM_HEIGHT, 0, dice.between(0, 100));
        scene.draw(VdiFunction.V_PMARKER, dice.points(dice.between(0, 5), 30));
    }

    private static void curve(Scene scene, VdiFunction circular, VdiFunction elliptical) {
        Dice dice = scene.dice;
        int[] centre = dice.points(1, 30);
        int[] radii = dice.several(2, 0, dice.oneOf(4, 15, 60, 200, 600));
        int[] angles = {angle(dice), angle(dice)};
        scene.add(
                dice.oneIn(2)
                        ? Call.of(circular, angles).at(centre[0], centre[1], 0, 0, 0, 0, radii[0], 0)
                        : Call.of(elliptical, angles).at(Words.join(centre, radii)));
    }

    private static int angle(Dice dice) {
        return dice.oneOf(900 * dice.between(0, 4), dice.between(0, 3600), dice.between(0, 3600));
    }

    private static void choosePen(Scene scene, int width) {
        Dice dice = scene.dice;
        scene.chooseMode();
        scene.chooseClipOn();
        // Under a coloured user pattern, the ROM's wide lines and arrows lose planes.
        scene.call(VdiFunction.VSF_INTERIOR, dice.between(0, 3));
        scene.call(VdiFunction.VSL_COLOR, dice.pen());
        scene.call(VdiFunction.VSL_TYPE, dice.oneOf(1, dice.between(1, 6)));
        scene.call(VdiFunction.VSL_ENDS, dice.several(2, 0, 2));
        scene.draw(VdiFunction.VSL_WIDTH, width, 0);
    }
}
