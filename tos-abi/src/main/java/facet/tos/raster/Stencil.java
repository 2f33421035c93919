package facet.tos.raster;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;

/** A picture of one plane on the host: a glyph, an icon or the pointer's mask. Everything around it is clear. */
public final class Stencil {
    /** Decides each pixel of a new stencil. */
    public interface Shape {
        boolean covers(int x, int y);
    }

    private final int width;
    private final int height;
    private final int columns;
    private final int[] words;

    private Stencil(int width, int height) {
        this.width = width;
        this.height = height;
        columns = Surface.columnsFor(width);
        words = new int[columns * height];
    }

    /** {@code wordAt} takes a column and a row. */
    public static Stencil ofWords(int width, int height, IntBinaryOperator wordAt) {
        Stencil stencil = new Stencil(width, height);
        for (int y = 0; y < height; y++) {
            for (int column = 0; column < stencil.columns; column++) {
                stencil.words[y * stencil.columns + column] = wordAt.applyAsInt(column, y) & Surface.WORD_MASK;
            }
        }
        return stencil;
    }

    public static Stencil solid(int width, int height) {
        Stencil stencil = new Stencil(width, height);
        Arrays.fill(stencil.words, Surface.WORD_MASK);
        return stencil;
    }

    public static Stencil ofPixels(int width, int height, Shape shape) {
        Stencil stencil = new Stencil(width, height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (shape.covers(x, y)) {
                    stencil.words[y * stencil.columns + Surface.columnOf(x)] |= Surface.bitOf(x);
                }
            }
        }
        return stencil;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean isSet(int x, int y) {
        return x < width && y >= 0 && y < height && (word(Surface.columnOf(x), y) & Surface.bitOf(x)) != 0;
    }

    /** The 16 pixels from {@code x} on; those beyond the width have no meaning. */
    public int bitsFrom(int x, int y) {
        int column = Surface.columnOf(x);
        return Surface.straddle(word(column, y), word(column + 1, y), x - column * Short.SIZE);
    }

    private int word(int column, int y) {
        return column >= 0 && column < columns ? words[y * columns + column] : 0;
    }
}
