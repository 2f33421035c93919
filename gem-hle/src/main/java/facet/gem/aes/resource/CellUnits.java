package facet.gem.aes.resource;

import facet.gem.geometry.Rect;
import facet.tos.object.GemObject;
import facet.tos.window.Metrics;

/** A resource file's coordinates: character cells in the low byte, and a few more or fewer pixels in the high. */
final class CellUnits {
    /** A width of this many cells is the screen's, so that one menu bar serves every resolution. */
    private static final int WHOLE_WIDTH = 80;

    private CellUnits() {}

    static void toPixels(GemObject object, Metrics metrics) {
        Rect cells = object.placement();
        int cellWidth = metrics.cellWidth();
        int cellHeight = metrics.cellHeight();
        int width = (cells.width() & 0xFF) == WHOLE_WIDTH
                ? metrics.screen().width() + extra(cells.width())
                : pixels(cells.width(), cellWidth);
        object.place(new Rect(
                pixels(cells.x(), cellWidth),
                pixels(cells.y(), cellHeight),
                width,
                pixels(cells.height(), cellHeight)));
    }

    private static int pixels(int coordinate, int cell) {
        return (coordinate & 0xFF) * cell + extra(coordinate);
    }

    /** From -127 to 128. */
    private static int extra(int coordinate) {
        return (byte) ((coordinate >> Byte.SIZE) - 1) + 1;
    }
}
