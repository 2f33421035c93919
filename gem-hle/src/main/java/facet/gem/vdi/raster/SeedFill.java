package facet.gem.vdi.raster;

import facet.gem.cost.Cost;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;

/** The area that can be reached from a point, up, down, left and right, within a canvas's clip. */
public final class SeedFill {
    private final Canvas canvas;
    private final Rect clip;
    private final IntPredicate passable;
    private final BitSet reached = new BitSet();

    private SeedFill(Canvas canvas, IntPredicate passable) {
        this.canvas = canvas;
        this.passable = passable;
        clip = canvas.clip();
    }

    /** The area that has the seed's own colour. */
    public static List<Rect> sameColour(Canvas canvas, Point seed) {
        int own = canvas.clip().contains(seed) ? canvas.surface().pixel(seed.x(), seed.y()) : 0;
        return new SeedFill(canvas, pixel -> pixel == own).rowsFrom(seed);
    }

    /** The area that pixels of the value {@code border} enclose. */
    public static List<Rect> enclosedBy(int border, Canvas canvas, Point seed) {
        return new SeedFill(canvas, pixel -> pixel != border).rowsFrom(seed);
    }

    /** All of it is found before any is painted, so a pattern or a writing mode cannot change it. */
    private List<Rect> rowsFrom(Point seed) {
        List<Rect> rows = new ArrayList<>();
        Deque<Rect> unexplored = new ArrayDeque<>(List.of(new Rect(seed.x(), seed.y(), 1, 1)));
        while (!unexplored.isEmpty()) {
            Rect strip = unexplored.pop();
            for (int x = strip.x(); x < strip.right(); x++) {
                if (isOpen(x, strip.y())) {
                    Rect row = claim(x, strip.y());
                    rows.add(row);
                    unexplored.push(row.translate(0, -1));
                    unexplored.push(row.translate(0, 1));
                }
            }
        }
        canvas.meter().charge(Cost.SEED_PIXEL, reached.cardinality());
        return rows;
    }

    private Rect claim(int x, int y) {
        int left = x;
        while (isOpen(left - 1, y)) {
            left--;
        }
        int right = x;
        while (isOpen(right + 1, y)) {
            right++;
        }
        reached.set(index(left, y), index(right, y) + 1);
        return Rect.ofCorners(left, y, right, y);
    }

    private boolean isOpen(int x, int y) {
        return clip.contains(new Point(x, y))
                && !reached.get(index(x, y))
                && passable.test(canvas.surface().pixel(x, y));
    }

    private int index(int x, int y) {
        return (y - clip.y()) * clip.width() + x - clip.x();
    }
}
