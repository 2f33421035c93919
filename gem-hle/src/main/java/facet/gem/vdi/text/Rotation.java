package facet.gem.vdi.text;

import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.tos.raster.Stencil;

/** The direction in which text runs on the screen. */
public enum Rotation {
    RIGHT,
    UP,
    LEFT,
    DOWN;

    /** In tenths of a degree, anticlockwise. */
    public static final int QUARTER_TURN = 900;

    /** {@code angle} is a multiple of {@link #QUARTER_TURN}. */
    public static Rotation of(int angle) {
        Rotation[] all = values();
        return all[Math.floorMod(angle / QUARTER_TURN, all.length)];
    }

    /** Towards smaller coordinates. */
    boolean runsBackwards() {
        return this == UP || this == LEFT;
    }

    boolean isSideways() {
        return this == UP || this == DOWN;
    }

    /** Whether the glyphs' feet point towards smaller coordinates. */
    boolean isUpsideDown() {
        return this == LEFT || this == DOWN;
    }

    /** Where the pixel lands that lies {@code along} the text from {@code pivot} and {@code below} it. */
    Point place(Point pivot, int along, int below) {
        return switch (this) {
            case RIGHT -> new Point(pivot.x() + along, pivot.y() + below);
            case UP -> new Point(pivot.x() + below, pivot.y() - along);
            case LEFT -> new Point(pivot.x() - along, pivot.y() - below);
            case DOWN -> new Point(pivot.x() - below, pivot.y() + along);
        };
    }

    /** The same for a rectangle, which must not be empty. */
    Rect place(Point pivot, Rect upright) {
        Point corner = place(pivot, upright.x(), upright.y());
        Point opposite = place(pivot, upright.right() - 1, upright.bottom() - 1);
        return Rect.ofCorners(corner, opposite);
    }

    Stencil turn(Stencil glyph) {
        int width = glyph.width();
        int height = glyph.height();
        return switch (this) {
            case RIGHT -> glyph;
            case UP -> Stencil.ofPixels(height, width, (x, y) -> glyph.isSet(width - 1 - y, x));
            case LEFT -> Stencil.ofPixels(width, height, (x, y) -> glyph.isSet(width - 1 - x, height - 1 - y));
            case DOWN -> Stencil.ofPixels(height, width, (x, y) -> glyph.isSet(y, height - 1 - x));
        };
    }
}
