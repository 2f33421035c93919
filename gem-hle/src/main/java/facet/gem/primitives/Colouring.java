package facet.gem.primitives;

import facet.gem.cost.Cost;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.gem.vdi.raster.Canvas;
import facet.tos.raster.LogicOperation;
import facet.tos.raster.Stencil;
import facet.tos.raster.Surface;
import java.util.function.IntFunction;

/** Gives a stencil's set and clear bits a colour each, and combines them with the screen plane by plane. */
record Colouring(int setPixel, int clearPixel, IntFunction<LogicOperation> operationOfPlane) {
    Colouring(int setPixel, int clearPixel, LogicOperation operation) {
        this(setPixel, clearPixel, plane -> operation);
    }

    /** For text, the operation comes first, and its result chooses between the two colours. */
    static Colouring after(LogicOperation operation, int setPixel, int clearPixel) {
        return new Colouring(-1, 0, plane -> {
            boolean set = (setPixel >> plane & 1) != 0;
            if (set == ((clearPixel >> plane & 1) != 0)) {
                return set ? LogicOperation.ALL_BLACK : LogicOperation.ALL_WHITE;
            }
            return set ? operation : operation.negated();
        });
    }

    /** Leaves alone the pixels that are clear in {@code cell}. */
    void stamp(Canvas canvas, Point topLeft, Stencil stencil, Stencil cell) {
        Surface screen = canvas.surface();
        Rect area = Rect.at(topLeft, stencil.width(), stencil.height()).intersect(canvas.clip());
        screen.forEachWord(area, (column, y, plane, mask) -> {
            int left = column * Short.SIZE - topLeft.x();
            int bits = stencil.bitsFrom(left, y - topLeft.y());
            int source = (bits & -(setPixel >> plane & 1)) | (~bits & -(clearPixel >> plane & 1));
            screen.combine(
                    column,
                    y,
                    plane,
                    source,
                    mask & cell.bitsFrom(left, y - topLeft.y()),
                    operationOfPlane.apply(plane));
        });
        canvas.meter().charge(Cost.WORD_COPIED, screen.wordsIn(area));
    }
}
