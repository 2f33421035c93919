package facet.gem.vdi.raster;

import static facet.math.Limits.clamp;

/** The size of a pixel in microns, by which circles and wide lines are made to look round. */
public record PixelShape(int width, int height) {
    /** Wild Line-A variables must not make a pen of any size. */
    private static final int MOST_STRETCH = 4;

    public PixelShape {
        height = Math.max(height, MOST_STRETCH);
        width = clamp(width, height / MOST_STRETCH, height * MOST_STRETCH);
    }

    /** The number of whole rows that look as long as {@code columns}. */
    public int rows(int columns) {
        return (int) ((long) columns * width / height);
    }

    /** The reverse. */
    int columns(int rows) {
        return (int) ((long) rows * height / width);
    }

    /** How many columns wide a row is high. */
    double tallness() {
        return (double) height / width;
    }
}
