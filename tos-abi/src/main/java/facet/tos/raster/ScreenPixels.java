package facet.tos.raster;

import facet.gem.geometry.Rect;

/** The screen's memory as it would be without the pointer. */
public interface ScreenPixels {
    Rect bounds();

    int planes();

    /** The colour index of a pixel within the bounds. */
    int pixel(int x, int y);
}
