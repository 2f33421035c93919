package facet.gem.vdi.raster;

import facet.gem.art.Bitmap;
import facet.gem.art.FillTiles;
import facet.tos.raster.Surface;
import java.util.Arrays;

/** A tile of 16 by 16 pixels, the same in every plane unless it is a program's own. */
public final class FillPattern {
    public static final int ROWS = 16;
    public static final int PATTERNS = 24;
    public static final int HATCHES = 12;

    public static final FillPattern HOLLOW = stripe(0);
    public static final FillPattern SOLID = stripe(Surface.WORD_MASK);

    // Every VDI call asks for its workstation's pattern, so the tiles are read only once.
    private static final FillPattern[] BY_PATTERN_STYLE = new FillPattern[PATTERNS];
    private static final FillPattern[] BY_HATCH_STYLE = new FillPattern[HATCHES];

    static {
        for (int i = 0; i < PATTERNS; i++) {
            BY_PATTERN_STYLE[i] = of(FillTiles.pattern(i + 1));
        }
        for (int i = 0; i < HATCHES; i++) {
            BY_HATCH_STYLE[i] = of(FillTiles.hatch(i + 1));
        }
    }

    private final int[] rows;

    private FillPattern(int[] rows) {
        this.rows = rows;
    }

    /** {@code style} is 1 to 24. */
    public static FillPattern pattern(int style) {
        return BY_PATTERN_STYLE[style - 1];
    }

    /** {@code style} is 1 to 12. */
    public static FillPattern hatch(int style) {
        return BY_HATCH_STYLE[style - 1];
    }

    /** From 16 rows, or from 16 rows for each plane in turn. */
    public static FillPattern of(int[] rows) {
        return new FillPattern(rows.clone());
    }

    /** The same bits in every row. */
    static FillPattern stripe(int bits) {
        int[] rows = new int[ROWS];
        Arrays.fill(rows, bits);
        return new FillPattern(rows);
    }

    public int[] firstPlane() {
        return Arrays.copyOf(rows, ROWS);
    }

    int row(int y, int plane) {
        return rows[(plane * ROWS + y % ROWS) % rows.length];
    }

    private static FillPattern of(Bitmap tile) {
        int[] rows = new int[ROWS];
        for (int y = 0; y < ROWS; y++) {
            rows[y] = tile.word(0, y);
        }
        return new FillPattern(rows);
    }
}
