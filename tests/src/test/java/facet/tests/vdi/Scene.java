package facet.tests.vdi;

import static facet.tos.call.VdiFunction.VR_RECFL;
import static facet.tos.call.VdiFunction.VSF_COLOR;
import static facet.tos.call.VdiFunction.VSF_INTERIOR;
import static facet.tos.call.VdiFunction.VSF_PERIMETER;
import static facet.tos.call.VdiFunction.VSF_STYLE;
import static facet.tos.call.VdiFunction.VSF_UDPAT;
import static facet.tos.call.VdiFunction.VSWR_MODE;
import static facet.tos.call.VdiFunction.VS_CLIP;
import static facet.tos.call.VdiFunction.V_CLSVWK;
import static facet.tos.call.VdiFunction.V_HIDE_C;

import facet.tests.differential.Pixels;
import facet.tests.differential.Probe;
import facet.tos.call.VdiFunction;

/** One random drawing, on a workstation and a mottled background of its own. */
final class Scene {
    private static final int USER_PATTERN = 4;

    final Probe probe;
    final Dice dice;

    Scene(Probe probe, Dice dice) {
        this.probe = probe;
        this.dice = dice;
        probe.openWorkstation();
        call(V_HIDE_C);
        call(VSF_INTERIOR, USER_PATTERN);
        call(VSF_UDPAT, dice.words(16 * dice.resolution.planes()));
        call(VSF_STYLE, 1);
        draw(VR_RECFL, 0, 0, dice.resolution.width() - 1, dice.resolution.height() - 1);
    }

    void add(Call call) {
        probe.vdi(call.function(), call.ints(), call.points(), call.source(), call.destination());
    }

    void call(VdiFunction function, int... ints) {
        add(Call.of(function, ints));
    }

    void draw(VdiFunction function, int... coordinates) {
        add(Call.of(function).at(coordinates));
    }

    /** Clips or not, and returns how far off the screen to draw: with no clip a ROM would write outside it. */
    int chooseClip() {
        if (dice.oneIn(3)) {
            add(Call.of(VS_CLIP, 0).at(0, 0, 0, 0));
            return 0;
        }
        chooseClipOn();
        return 60;
    }

    void chooseClipOn() {
        int width = dice.resolution.width();
        int height = dice.resolution.height();
        int[] xs = {dice.between(-20, width / 2), dice.between(width / 2, width + 20)};
        int[] ys = {dice.between(-20, height / 2), dice.between(height / 2, height + 20)};
        int first = dice.between(0, 1);
        add(Call.of(VS_CLIP, 1).at(xs[first], ys[0], xs[1 - first], ys[1]));
    }

    void chooseMode() {
        call(VSWR_MODE, dice.between(1, 4));
    }

    void chooseFill() {
        chooseMode();
        call(VSF_COLOR, dice.pen());
        call(VSF_PERIMETER, dice.between(0, 1));
        int interior = dice.oneOf(0, 1, 2, 2, 2, 3, 3, USER_PATTERN);
        call(VSF_INTERIOR, interior);
        call(VSF_UDPAT, dice.words(16 * dice.oneOf(1, dice.resolution.planes())));
        call(VSF_STYLE, dice.between(1, interior == 2 ? 24 : 12));
    }

    Pixels finish() {
        Pixels screen = probe.screen();
        probe.note("screen", screen.digest());
        call(V_CLSVWK);
        return screen;
    }
}
