package facet.gem.vdi.text;

import facet.gem.vdi.raster.Stencil;

/** One character that belongs to no font, with its effects, and the cell that it covers. Line-A's text is these. */
public record StyledGlyph(Stencil glyph, Stencil cell, int advance) {
    /** What a font's header would say about the effects. */
    public record Style(Effects effects, boolean monospaced, int weight, int lean, int skewMask, int lightenMask) {}

    public static StyledGlyph of(Stencil plain, Style style, Rotation rotation) {
        Effects effects = style.effects();
        Stencil glyph = plain;
        if (effects.thickened()) {
            glyph = Glyphs.thickened(glyph, style.weight(), style.monospaced() ? 0 : style.weight());
        }
        int advance = glyph.width();
        Stencil cell = Stencil.solid(glyph.width(), glyph.height());
        if (effects.skewed()) {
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
