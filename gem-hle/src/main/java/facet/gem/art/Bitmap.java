package facet.gem.art;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An immutable picture of one plane, held as the ST holds it: rows of whole words, leftmost pixel in bit 15. */
public final class Bitmap {
    static final char SET = '#';
    static final char CLEAR = '.';

    private static final int LEFTMOST_BIT = 0x8000;

    private final int width;
    private final int height;
    private final int wordsPerRow;
    private final char[] words;

    /** Packs equally long rows of {@link #SET} and {@link #CLEAR}. */
    Bitmap(String... rows) {
        width = rows[0].length();
        height = rows.length;
        wordsPerRow = (width + Short.SIZE - 1) / Short.SIZE;
        words = new char[wordsPerRow * height];
        for (int y = 0; y < height; y++) {
            char[] pixels = rows[y].toCharArray();
            for (int x = 0; x < width; x++) {
                if (pixels[x] == SET) {
                    words[y * wordsPerRow + x / Short.SIZE] |= (char) (LEFTMOST_BIT >> (x % Short.SIZE));
                }
            }
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean isSet(int x, int y) {
        Objects.checkIndex(x, width);
        return (word(x / Short.SIZE, y) & (LEFTMOST_BIT >> (x % Short.SIZE))) != 0;
    }

    /** The sixteen pixels from {@code 16 * column} on, unsigned; those beyond the width are clear. */
    public int word(int column, int y) {
        return words[Objects.checkIndex(y, height) * wordsPerRow + Objects.checkIndex(column, wordsPerRow)];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bitmap bitmap && width == bitmap.width && Arrays.equals(words, bitmap.words);
    }

    @Override
    public int hashCode() {
        return 31 * width + Arrays.hashCode(words);
    }

    /** The picture as it is drawn in a sheet. */
    @Override
    public String toString() {
        StringBuilder drawing = new StringBuilder();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                drawing.append(isSet(x, y) ? SET : CLEAR);
            }
            drawing.append('\n');
        }
        return drawing.toString();
    }
}
