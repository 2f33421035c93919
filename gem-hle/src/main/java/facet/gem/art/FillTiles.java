package facet.gem.art;

/** The VDI's fill patterns and hatches, 16 by 16 pixels each. Styles count from 1. */
public final class FillTiles {
    private static final int SIDE = 16;
    private static final Sheet SHEET = Sheet.load("fill-patterns.txt");

    private FillTiles() {}

    public static Bitmap pattern(int style) {
        return SHEET.drawing("pattern".concat(Integer.toString(style)), SIDE, SIDE);
    }

    public static Bitmap hatch(int style) {
        return SHEET.drawing("hatch".concat(Integer.toString(style)), SIDE, SIDE);
    }

    /** A workstation's user pattern until a program sets one. */
    public static Bitmap user() {
        return SHEET.drawing("user", SIDE, SIDE);
    }
}
