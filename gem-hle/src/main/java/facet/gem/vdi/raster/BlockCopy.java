package facet.gem.vdi.raster;

import facet.gem.cost.Cost;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.tos.raster.LogicOperation;
import facet.tos.raster.Surface;
import java.util.function.IntFunction;

/** A copy of a rectangle, cut down to the part that lands inside the target's clip. The two may overlap. */
public final class BlockCopy {
    private final Surface source;
    private final Canvas canvas;
    private final Rect from;
    private final Rect to;

    /** A source of one plane feeds every plane of the target. It is not clipped: GEM reads whatever lies there. */
    public BlockCopy(Surface source, Rect area, Canvas target, Point destination) {
        int dx = destination.x() - area.x();
        int dy = destination.y() - area.y();
        this.source = source;
        canvas = target;
        to = area.translate(dx, dy).intersect(target.clip());
        from = to.translate(-dx, -dy);
    }

    /** The pixels that are read; empty if nothing is copied. */
    public Rect from() {
        return from;
    }

    public Point to() {
        return to.origin();
    }

    public void run(IntFunction<LogicOperation> operationOfPlane) {
        if (to.isEmpty()) {
            return;
        }
        Surface target = canvas.surface();
        int[] row = new int[Surface.columnsOf(to)];
        boolean upwards = target.addressOf(0, to.y(), 0) > source.addressOf(0, from.y(), 0);
        for (int i = 0; i < to.height(); i++) {
            int y = upwards ? to.height() - 1 - i : i;
            for (int plane = 0; plane < target.planes(); plane++) {
                read(from.y() + y, plane % source.planes(), row);
                write(to.y() + y, plane, row, operationOfPlane.apply(plane));
            }
        }
        canvas.meter().charge(Cost.RASTER_ROW, to.height());
        canvas.meter().charge(Cost.WORD_COPIED, target.wordsIn(to));
    }

    /** Fills {@code row} with the source's pixels, shifted into the target's columns. */
    private void read(int y, int plane, int[] row) {
        int start = from.x() - to.x() % Short.SIZE;
        int column = Surface.columnOf(start);
        int shift = start - column * Short.SIZE;
        int left = sourceWord(column, y, plane);
        for (int i = 0; i < row.length; i++) {
            int right = sourceWord(column + i + 1, y, plane);
            row[i] = Surface.straddle(left, right, shift);
            left = right;
        }
    }

    /** Words beside the area are not read, since memory may end there. */
    private int sourceWord(int column, int y, int plane) {
        boolean inside = column >= Surface.columnOf(from.x()) && column <= Surface.columnOf(from.right() - 1);
        return inside ? source.word(column, y, plane) : 0;
    }

    private void write(int y, int plane, int[] row, LogicOperation operation) {
        Surface target = canvas.surface();
        for (int i = 0; i < row.length; i++) {
            int column = Surface.columnOf(to.x()) + i;
            target.combine(column, y, plane, row[i], Surface.maskOf(to, column), operation);
        }
    }
}
