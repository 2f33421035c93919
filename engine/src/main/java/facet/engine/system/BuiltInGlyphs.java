package facet.engine.system;

import facet.engine.screen.GlyphShapes;
import facet.gem.art.SystemFont;
import facet.tos.raster.Stencil;
import org.jspecify.annotations.Nullable;

/** The built-in system's fonts. */
public final class BuiltInGlyphs implements GlyphShapes {
    @Override
    public Stencil.@Nullable Shape of(int code, int width, int height) {
        for (SystemFont font : SystemFont.values()) {
            if (font.cellWidth() == width && font.cellHeight() == height) {
                return font.glyph(code)::isSet;
            }
        }
        return null;
    }
}
