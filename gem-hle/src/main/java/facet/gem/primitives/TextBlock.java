package facet.gem.primitives;

import static facet.math.Limits.clamp;
import static facet.tos.memory.LineAVariables.CHUP;
import static facet.tos.memory.LineAVariables.CLIP;
import static facet.tos.memory.LineAVariables.DDAINC;
import static facet.tos.memory.LineAVariables.DELX;
import static facet.tos.memory.LineAVariables.DELY;
import static facet.tos.memory.LineAVariables.DESTX;
import static facet.tos.memory.LineAVariables.DESTY;
import static facet.tos.memory.LineAVariables.FBASE;
import static facet.tos.memory.LineAVariables.FWIDTH;
import static facet.tos.memory.LineAVariables.LITEMASK;
import static facet.tos.memory.LineAVariables.LOFF;
import static facet.tos.memory.LineAVariables.MONO;
import static facet.tos.memory.LineAVariables.ROFF;
import static facet.tos.memory.LineAVariables.SCALDIR;
import static facet.tos.memory.LineAVariables.SCALE;
import static facet.tos.memory.LineAVariables.SKEWMASK;
import static facet.tos.memory.LineAVariables.SOURCEX;
import static facet.tos.memory.LineAVariables.SOURCEY;
import static facet.tos.memory.LineAVariables.STYLE;
import static facet.tos.memory.LineAVariables.TEXTBG;
import static facet.tos.memory.LineAVariables.TEXTFG;
import static facet.tos.memory.LineAVariables.WEIGHT;
import static facet.tos.memory.LineAVariables.WRT_MODE;
import static facet.tos.memory.LineAVariables.XDDA;

import facet.gem.cost.Cost;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.gem.vdi.text.Effects;
import facet.gem.vdi.text.Rotation;
import facet.gem.vdi.text.StyledGlyph;
import facet.gem.vdi.text.StyledGlyph.Style;
import facet.hardware.bus.Memory;
import facet.tos.memory.LineAVariables;
import facet.tos.raster.LogicOperation;
import facet.tos.raster.Stencil;
import java.util.stream.IntStream;

/** Draws one character from a font's form, and moves DESTX or DESTY past it. */
final class TextBlock {
    // Wild variables must not make a character that takes long to draw.
    private static final int LONGEST_SIDE = 640;
    private static final int MOST_ADDED = 32;

    /** From here on, WRT_MODE is one of the sixteen logic operations. */
    private static final int FIRST_LOGIC_MODE = 4;

    private static final int DOUBLE = 0xFFFF;
    private static final int HALF_PIXEL = 0x7FFF;

    private final Settings settings;
    private final LineAVariables lineA;

    TextBlock(Settings settings) {
        this.settings = settings;
        lineA = settings.lineA();
    }

    void draw() {
        Rotation rotation = Rotation.of(lineA.word(CHUP));
        StyledGlyph character = StyledGlyph.of(picture(), style(), rotation);
        Point at = settings.point(DESTX);
        Stencil glyph = character.glyph();
        Point topLeft = new Point(
                at.x() - (rotation == Rotation.LEFT ? glyph.width() : 0),
                at.y() - (rotation == Rotation.UP ? glyph.height() : 0));
        LogicOperation operation = LogicOperation.numbered(lineA.word(WRT_MODE) - FIRST_LOGIC_MODE);
        if (operation == null) {
            settings.clipped().stamp(topLeft, glyph, character.cell(), settings.ink(lineA.word(TEXTFG)));
        } else {
            Colouring.after(operation, lineA.word(TEXTFG), lineA.word(TEXTBG))
                    .stamp(settings.clipped(), topLeft, glyph, character.cell());
        }
        settings.meter().charge(Cost.GLYPH);
        if (rotation == Rotation.RIGHT && lineA.word(SCALE) == 0 && lineA.word(STYLE) == 0) {
            skipClippedSource(Rect.at(at, glyph.width(), glyph.height()));
        }
        switch (rotation) {
            case RIGHT -> lineA.setWords(DESTX, at.x() + character.advance());
            case LEFT -> lineA.setWords(DESTX, at.x() - character.advance());
            case UP -> lineA.setWords(DESTY, at.y() - character.advance());
            case DOWN -> lineA.setWords(DESTY, at.y() + character.advance());
        }
    }

    /** SOURCEX and SOURCEY are left at the first pixel that was drawn. */
    private void skipClippedSource(Rect whole) {
        Rect shown = whole.intersect(settings.clipped().clip());
        if (lineA.word(CLIP) != 0 && !shown.isEmpty()) {
            lineA.setWords(
                    SOURCEX, lineA.word(SOURCEX) + shown.x() - whole.x(), lineA.word(SOURCEY) + shown.y() - whole.y());
        }
    }

    private Style style() {
        int weight = clamp(lineA.word(WEIGHT), 0, MOST_ADDED);
        return new Style(
                new Effects(lineA.word(STYLE)),
                weight,
                lineA.word(MONO) != 0 ? 0 : weight,
                clamp(lineA.word(LOFF) + lineA.word(ROFF), 0, MOST_ADDED),
                lineA.word(SKEWMASK),
                lineA.word(LITEMASK));
    }

    private Stencil picture() {
        int width = clamp(lineA.word(DELX), 0, LONGEST_SIDE);
        int[] columns = samples(width, lineA.word(XDDA) & 0xFFFF);
        int[] rows = samples(clamp(lineA.word(DELY), 0, LONGEST_SIDE), HALF_PIXEL);
        if (lineA.word(SCALE) != 0 && increment() != DOUBLE) {
            lineA.setWords(XDDA, lineA.word(XDDA) + width * increment());
        }
        Memory memory = settings.memory();
        int formWidth = lineA.word(FWIDTH);
        int firstRow = lineA.longWord(FBASE) + lineA.word(SOURCEY) * formWidth;
        int left = lineA.word(SOURCEX) & 0xFFFF;
        return Stencil.ofPixels(columns.length, rows.length, (x, y) -> {
            int bit = left + columns[x];
            return (memory.readByte(firstRow + rows[y] * formWidth + bit / Byte.SIZE) << bit % Byte.SIZE & 0x80) != 0;
        });
    }

    /** Which pixel each scaled one shows. A pixel is kept, or doubled, whenever the sum of the increments carries. */
    private int[] samples(int count, int startingSum) {
        boolean scaled = lineA.word(SCALE) != 0;
        boolean doubled = scaled && increment() == DOUBLE;
        int always = !scaled || doubled || lineA.word(SCALDIR) != 0 ? 1 : 0;
        int step = doubled ? 1 << Short.SIZE : scaled ? increment() : 0;
        IntStream.Builder samples = IntStream.builder();
        int sum = startingSum;
        for (int pixel = 0; pixel < count; pixel++) {
            sum = (sum & 0xFFFF) + step;
            for (int copies = always + (sum >> Short.SIZE); copies > 0; copies--) {
                samples.add(pixel);
            }
        }
        int[] all = samples.build().toArray();
        return all.length == 0 && count > 0 ? new int[1] : all;
    }

    private int increment() {
        return lineA.word(DDAINC) & 0xFFFF;
    }
}
