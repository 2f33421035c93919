package facet.gem.art;

import facet.gem.geometry.Point;

/** The AES's mouse pointers; the ordinal is graf_mouse's number. */
public enum PointerForm {
    ARROW(0, 0),
    TEXT_CURSOR(7, 7),
    BUSY_BEE(7, 8),
    POINTING_HAND(5, 0),
    FLAT_HAND(8, 8),
    THIN_CROSS(7, 7),
    THICK_CROSS(7, 7),
    OUTLINE_CROSS(7, 7);

    private static final int SIZE = 16;
    private static final Sheet SHEET = Sheet.load("pointers.txt");

    private final int hotX;
    private final int hotY;

    PointerForm(int hotX, int hotY) {
        this.hotX = hotX;
        this.hotY = hotY;
    }

    /** The pixel of the form that lies on the mouse position. */
    public Point hotSpot() {
        return new Point(hotX, hotY);
    }

    /** The black pixels. */
    public Bitmap data() {
        return SHEET.drawing(name(), SIZE, SIZE);
    }

    /** The pixels that hide the screen; white where the data is clear. */
    public Bitmap mask() {
        return SHEET.mask(name(), SIZE, SIZE);
    }
}
