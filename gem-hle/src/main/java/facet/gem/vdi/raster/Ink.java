package facet.gem.vdi.raster;

import facet.tos.raster.Surface;
import facet.tos.raster.WritingMode;

/** What a drawing is done with: a pixel value (not a pen) and a writing mode. */
public record Ink(int pixel, WritingMode mode) {
    /** The new value of a word of {@code plane} when {@code bits} are drawn on it. */
    int apply(int old, int bits, int plane) {
        return mode.apply(old, bits, (pixel >> plane & 1) == 0 ? 0 : Surface.WORD_MASK);
    }
}
