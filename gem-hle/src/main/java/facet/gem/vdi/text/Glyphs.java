package facet.gem.vdi.text;

import facet.tos.font.Scale;
import facet.tos.raster.Stencil;
import facet.tos.raster.Surface;

/** What scaling and the effects do to the picture of one character. */
final class Glyphs {
    /** The width of an outline, which lies outside the glyph's cell. */
    static final int OUTLINE = 1;

    private Glyphs() {}

    /** {@code position} is the unscaled width of the characters before, so that rounding evens out along a string. */
    static Stencil scaled(Stencil glyph, Scale scale, int position) {
        int[] columns = scale.samples(position, glyph.width());
        int[] rows = scale.samples(0, glyph.height());
        return Stencil.ofPixels(columns.length, rows.length, (x, y) -> glyph.isSet(columns[x], rows[y]));
    }

    /** Smears it to the right by {@code weight}, on a cell that is wider by {@code room}. */
    static Stencil thickened(Stencil glyph, int weight, int room) {
        return Stencil.ofPixels(glyph.width() + room, glyph.height(), (x, y) -> {
            for (int back = 0; back <= weight; back++) {
                if (glyph.isSet(x - back, y)) {
                    return true;
                }
            }
            return false;
        });
    }

    /** Leans it on a cell that is wider by {@code room}: going up, by one more pixel at each set bit of the mask. */
    static Stencil skewed(Stencil glyph, int mask, int room) {
        int[] shifts = new int[glyph.height() + 1];
        for (int y = glyph.height() - 1; y >= 0; y--) {
            shifts[y] = shifts[y + 1] + ((mask & Surface.bitOf(glyph.height() - 1 - y)) == 0 ? 0 : 1);
        }
        return Stencil.ofPixels(glyph.width() + room, glyph.height(), (x, y) -> glyph.isSet(x - shifts[y], y));
    }

    /** The clear pixels that touch a set one. */
    static Stencil outlined(Stencil glyph) {
        return Stencil.ofPixels(glyph.width() + 2 * OUTLINE, glyph.height() + 2 * OUTLINE, (x, y) -> {
            boolean touches = false;
            for (int dy = -2 * OUTLINE; dy <= 0; dy++) {
                for (int dx = -2 * OUTLINE; dx <= 0; dx++) {
                    touches |= glyph.isSet(x + dx, y + dy);
                }
            }
            return touches && !glyph.isSet(x - OUTLINE, y - OUTLINE);
        });
    }

    /** Keeps the pixels under {@code mask}, which moves by one pixel from each row to the one above. */
    static Stencil lightened(Stencil glyph, int mask) {
        return Stencil.ofPixels(glyph.width(), glyph.height(), (x, y) -> {
            int rowsAboveBottom = glyph.height() - 1 - y;
            return glyph.isSet(x, y) && (mask & Surface.bitOf(x + rowsAboveBottom)) != 0;
        });
    }
}
