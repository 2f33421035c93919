package facet.gem.vdi.text;

import facet.tos.raster.Stencil;

/** One character with its effects, turned as it goes on the screen, and the cell that it covers. */
public record StyledGlyph(Stencil glyph, Stencil cell, int advance) {
    /** Thickening smears by {@code weight} and widens the cell by {@code room}; skewing widens it by {@code lean}. */
    public record Style(Effects effects, int weight, int room, int lean, int skewMask, int lightenMask) {}

    public static StyledGlyph of(Stencil plain, Style style, Rotation rotation) {
        Effects effects = style.effects();
        Stencil glyph = plain;
        if (effects.thickened()) {
            glyph = Glyphs.thickened(glyph, style.weight(), style.room());
        }
        int advance = glyph.width();
        Stencil cell = Stencil.solid(glyph.width(), glyph.height());
        if (effects.skewed()) {
            // The cell leans too, or its background would cut into the character before.
            glyph = Glyphs.skewed(glyph, style.skewMask(), style.lean());
            cell = Glyphs.skewed(cell, style.skewMask(), style.lean());
        }
        if (effects.outlined()) {
            glyph = Glyphs.outlined(glyph);
            cell = Stencil.solid(glyph.width(), glyph.height());
            advance += 2 * Glyphs.OUTLINE;
        }
        glyph = rotation.turn(glyph);
        return new StyledGlyph(
                effects.light() ? Glyphs.lightened(glyph, style.lightenMask()) : glyph, rotation.turn(cell), advance);
    }
}
