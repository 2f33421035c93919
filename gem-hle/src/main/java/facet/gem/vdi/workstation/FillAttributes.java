package facet.gem.vdi.workstation;

import static facet.tos.memory.LineAVariables.MOST_PLANES;

import facet.gem.art.Bitmap;
import facet.gem.art.FillTiles;
import facet.gem.vdi.raster.FillPattern;
import facet.state.State;
import facet.state.Stateful;
import java.util.Arrays;

/** How a workstation fills areas. Each setter returns the value that it has chosen. */
public final class FillAttributes implements Stateful {
    // The interiors.
    public static final int HOLLOW = 0;
    public static final int SOLID = 1;
    public static final int PATTERN = 2;
    private static final int HATCH = 3;
    private static final int USER_DEFINED = 4;

    private int interior = HOLLOW;
    private int style = 1;
    private int pen = 1;
    private boolean perimeter = true;
    private final int[] userRows = new int[MOST_PLANES * FillPattern.ROWS];

    FillAttributes() {
        Bitmap tile = FillTiles.user();
        Arrays.setAll(userRows, i -> tile.word(0, i % FillPattern.ROWS));
    }

    public int interior() {
        return interior;
    }

    public int setInterior(int wanted) {
        interior = Choices.within(wanted, HOLLOW, USER_DEFINED, HOLLOW);
        return interior;
    }

    public int style() {
        return style;
    }

    /** The range depends on the interior at the time. */
    public int setStyle(int wanted) {
        style = Choices.within(wanted, 1, interior == PATTERN ? FillPattern.PATTERNS : FillPattern.HATCHES, 1);
        return style;
    }

    public int pen() {
        return pen;
    }

    public int setPen(int validPen) {
        pen = validPen;
        return pen;
    }

    public boolean hasPerimeter() {
        return perimeter;
    }

    public int setPerimeter(int visible) {
        perimeter = visible != 0;
        return perimeter ? 1 : 0;
    }

    /** From 16 rows, or from 16 rows for each plane in turn. */
    public void setUserPattern(int[] rows) {
        Arrays.setAll(userRows, i -> rows[i % rows.length]);
    }

    public int[] userRows() {
        return userRows.clone();
    }

    public boolean isUserDefined() {
        return interior == USER_DEFINED;
    }

    /** Whether the pattern differs from plane to plane. */
    public boolean hasPlanes() {
        int length = userRows.length;
        return isUserDefined()
                && !Arrays.equals(userRows, 0, length - FillPattern.ROWS, userRows, FillPattern.ROWS, length);
    }

    public FillPattern pattern() {
        return switch (interior) {
            case SOLID -> FillPattern.SOLID;
            case PATTERN -> FillPattern.pattern(style);
            case HATCH -> FillPattern.hatch(Choices.within(style, 1, FillPattern.HATCHES, 1));
            case USER_DEFINED -> FillPattern.of(userRows);
            default -> FillPattern.HOLLOW;
        };
    }

    @Override
    public void exchange(State state) {
        interior = state.int32("interior", interior);
        style = state.int32("style", style);
        pen = state.int32("pen", pen);
        perimeter = state.bool("perimeter", perimeter);
        state.ints("user-rows", userRows);
    }
}
