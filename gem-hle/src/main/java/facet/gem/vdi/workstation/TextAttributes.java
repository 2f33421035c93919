package facet.gem.vdi.workstation;

import facet.gem.vdi.text.Effects;
import facet.gem.vdi.text.FontRing;
import facet.gem.vdi.text.Rotation;
import facet.gem.vdi.text.TextRun;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.font.Alignment;
import facet.tos.font.Font;
import facet.tos.font.FontHeader;
import facet.tos.font.FontHeader.Metric;

/** How a workstation draws text. Each setter returns the value that it has chosen. */
public final class TextAttributes implements Stateful {
    private static final int FULL_TURN = 4 * Rotation.QUARTER_TURN;

    private final FontRing fonts;

    /** The first of the fonts that a GDOS has given this workstation; 0 for none. */
    private int loadedFonts;

    private Font font;
    private boolean sizedInPoints;
    private int pen = 1;
    private int angle;
    private Effects effects = Effects.NONE;
    private Alignment alignment = Alignment.DEFAULT;

    TextAttributes(FontRing fonts) {
        this.fonts = fonts;
        font = new Font(fonts.defaultFont());
    }

    public Font font() {
        return font;
    }

    /** Returns how many faces that adds. A workstation takes one chain, until it is unloaded. */
    public int loadFonts(int chain) {
        if (loadedFonts != 0) {
            return 0;
        }
        int faces = fonts.prepare(chain);
        loadedFonts = chain;
        return faces;
    }

    /** The GDOS frees their memory next, so a font that is in use gives way to the system's. */
    public void unloadFonts() {
        if (fonts.chain(loadedFonts).contains(font.header())) {
            font = new Font(fonts.defaultFont());
        }
        loadedFonts = 0;
    }

    /** Makes FONT_RING hold this workstation's fonts, and no other's. */
    public void showFonts() {
        fonts.link(loadedFonts);
    }

    public FontHeader faceNumber(int number) {
        showFonts();
        return fonts.faceNumber(number);
    }

    /** The new face takes the old one's size, in the unit that was last used. */
    public int setFace(int id) {
        showFonts();
        font = sizedInPoints ? fonts.byPoints(id, font.points()) : fonts.byHeight(id, font.metric(Metric.TOP));
        return font.header().id();
    }

    public Font setHeight(int pixels) {
        showFonts();
        font = fonts.byHeight(font.header().id(), pixels);
        sizedInPoints = false;
        return font;
    }

    public Font setPoints(int points) {
        showFonts();
        font = fonts.byPoints(font.header().id(), points);
        sizedInPoints = true;
        return font;
    }

    public boolean isSizedInPoints() {
        return sizedInPoints;
    }

    public int pen() {
        return pen;
    }

    public int setPen(int validPen) {
        pen = validPen;
        return pen;
    }

    /** In tenths of a degree. */
    public int angle() {
        return angle;
    }

    /** The screen has only quarter turns. */
    public int setAngle(int wanted) {
        int quarters = (Math.floorMod(wanted, FULL_TURN) + Rotation.QUARTER_TURN / 2) / Rotation.QUARTER_TURN;
        angle = quarters * Rotation.QUARTER_TURN;
        return angle;
    }

    public Effects effects() {
        return effects;
    }

    public int setEffects(int wanted) {
        effects = new Effects(wanted);
        return effects.bits();
    }

    public Alignment alignment() {
        return alignment;
    }

    /** The horizontal and the vertical alignment as GEM numbers them. */
    public int[] alignmentNumbers() {
        return new int[] {alignment.horizontal().ordinal(), alignment.vertical().ordinal()};
    }

    public int[] setAlignment(int horizontal, int vertical) {
        alignment = new Alignment(
                Choices.pick(Alignment.Horizontal.values(), horizontal),
                Choices.pick(Alignment.Vertical.values(), vertical));
        return alignmentNumbers();
    }

    /** These characters, as this workstation would draw them. */
    public TextRun run(int[] codes) {
        return new TextRun(codes, font, effects, Rotation.of(angle));
    }

    @Override
    public void exchange(State state) {
        loadedFonts = state.int32("loaded-fonts", loadedFonts);
        font = state.value("font", font);
        sizedInPoints = state.bool("sized-in-points", sizedInPoints);
        pen = state.int32("pen", pen);
        angle = state.int32("angle", angle);
        effects = new Effects(state.int32("effects", effects.bits()));
        alignment = new Alignment(
                state.choice("horizontal", alignment.horizontal()), state.choice("vertical", alignment.vertical()));
    }
}
