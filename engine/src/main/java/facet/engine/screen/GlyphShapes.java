package facet.engine.screen;

import facet.tos.raster.Stencil;
import org.jspecify.annotations.Nullable;

/** The shapes of the characters that the system is likely to draw. */
public interface GlyphShapes {
    /** That of an ST character code in a cell of this size; null if there is no such font. */
    Stencil.@Nullable Shape of(int code, int width, int height);
}
