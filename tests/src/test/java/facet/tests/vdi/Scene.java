package facet.tests.vdi;

import static facet.gem.vdi.VdiFunction.VR_RECFL;
import static facet.gem.vdi.VdiFunction.VSF_COLOR;
import static facet.gem.vdi.VdiFunction.VSF_INTERIOR;
import static facet.gem.vdi.VdiFunction.VSF_PERIMETER;
import static facet.gem.vdi.VdiFunction.VSF_STYLE;
import static facet.gem.vdi.VdiFunction.VSF_UDPAT;
import static facet.gem.vdi.VdiFunction.VSWR_MODE;
import static facet.gem.vdi.VdiFunction.VS_CLIP;
import static facet.gem.vdi.VdiFunction.V_CLSVWK;
import static facet.gem.vdi.VdiFunction.V_HIDE_C;
import static facet.gem.vdi.VdiFunction.V_OPNVWK;

import facet.gem.vdi.VdiFunction;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The steps of one random drawing, on a workstation and a mottled background of its own. */
final class Scene {
    static final Step.Call OPEN = Step.call(V_OPNVWK, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2);

    private static final int USER_PATTERN = 4;

    final Dice dice;
    private final List<Step> steps = new ArrayList<>();

    Scene(Dice dice) {
        this.dice = dice;
        add(OPEN);
        call(V_HIDE_C);
        call(VSF_INTERIOR, USER_PATTERN);
        call(VSF_UDPAT, dice.words(16 * dice.resolution.planes()));
        call(VSF_STYLE, 1);
        draw(VR_RECFL, 0, 0, dice.resolution.width() - 1, dice.resolution.height() - 1);
    }

    void add(Step step) {
        steps.add(step);
    }

    void call(VdiFunction function, int... ints) {
        add(Step.call(function, ints));
    }

    void draw(VdiFunction function, int... coordinates) {
        add(Step.call(function).at(coordinates));
    }

    /** Clips or not, and returns how far off the screen to draw: with no clip a ROM would write outside it. */
    int chooseClip() {
        if (dice.oneIn(3)) {
            add(Step.call(VS_CLIP, 0).at(0, 0, 0, 0));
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
        add(Step.call(VS_CLIP, 1).at(xs[first], ys[0], xs[1 - first], ys[1]));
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

    /** With the last steps, which report the screen. */
    List<Step> steps() {
        List<Step> all = new ArrayList<>(steps);
        all.add(Step.Dump.SCREEN);
        all.add(Step.call(V_CLSVWK));
        return all;
    }

    byte[] encode() {
        return bytes(Step.join(Step.join(steps().stream().map(Step::encode).toArray(int[][]::new)), Step.END_OF_SCENE));
    }

    /** Every answer and dump, as the probe would write them. */
    byte[] perform(VdiBench bench) {
        return bytes(Step.join(steps().stream().map(step -> step.perform(bench)).toArray(int[][]::new)));
    }

    private static byte[] bytes(int[] words) {
        ByteBuffer bytes = ByteBuffer.allocate(Short.BYTES * words.length);
        for (int word : words) {
            bytes.putShort((short) word);
        }
        return bytes.array();
    }
}
