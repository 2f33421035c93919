package facet.gem.art;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An immutable picture of one plane, at most 32 pixels wide. */
public final class Bitmap {
    static final char SET = '#';
    static final char CLEAR = '.';
    static final int MAX_WIDTH = Integer.SIZE;

    private final int width;
    /** The leftmost pixel is in bit 31. */
    private final int[] rows;

    /** Each row has its pixels in its low {@code width} bits, the leftmost highest. */
    Bitmap(int width, int... rows) {
        this.width = width;
        this.rows = new int[rows.length];
        for (int y = 0; y < rows.length; y++) {
            this.rows[y] = rows[y] << (MAX_WIDTH - width);
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return rows.length;
    }

    public boolean isSet(int x, int y) {
        return (rows[y] << Objects.checkIndex(x, width)) < 0;
    }

    /** Sixteen pixels from {@code 16 * column} on, unsigned, the leftmost in bit 15; clear beyond the width. */
    public int word(int column, int y) {
        return (rows[y] << Objects.checkIndex(column * Short.SIZE, width)) >>> Short.SIZE;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bitmap bitmap && width == bitmap.width && Arrays.equals(rows, bitmap.rows);
    }

    @Override
    public int hashCode() {
        return 31 * width + Arrays.hashCode(rows);
    }

    /** The picture as it is drawn in a sheet. */
    @Override
    public String toString() {
        StringBuilder drawing = new StringBuilder();
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < width; x++) {
                drawing.append(isSet(x, y) ? SET : CLEAR);
            }
            drawing.append('\n');
        }
        return drawing.toString();
    }
}
