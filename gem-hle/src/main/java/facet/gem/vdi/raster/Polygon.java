package facet.gem.vdi.raster;

import facet.gem.cost.Cost;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A closed figure with straight edges, which may cross. */
public final class Polygon {
    /** The vertices, and the first one again. */
    private final List<Point> outline;

    public Polygon(List<Point> vertices) {
        outline = new ArrayList<>(vertices);
        if (!vertices.isEmpty()) {
            outline.add(vertices.get(0));
        }
    }

    public List<Point> outline() {
        return List.copyOf(outline);
    }

    /** By the even-odd rule, with the side edges but, as in GEM, without the top and bottom rows. */
    public void fill(Canvas canvas, FillPattern pattern, Ink ink) {
        int top = Integer.MAX_VALUE;
        int bottom = Integer.MIN_VALUE;
        for (Point vertex : outline) {
            top = Math.min(top, vertex.y() + 1);
            bottom = Math.max(bottom, vertex.y());
        }
        int[] crossings = new int[outline.size()];
        Rect clip = canvas.clip();
        for (int y = Math.max(top, clip.y()); y < Math.min(bottom, clip.bottom()); y++) {
            int count = findCrossings(y, crossings);
            for (int i = 0; i + 1 < count; i += 2) {
                canvas.fill(Rect.ofCorners(crossings[i], y, crossings[i + 1], y), pattern, ink);
            }
            canvas.meter().charge(Cost.POLYGON_EDGE, outline.size());
            canvas.meter().charge(Cost.POLYGON_SPAN, count / 2);
        }
    }

    /** The parts of one row that lie inside. */
    public List<Rect> spans(int y) {
        int[] crossings = new int[outline.size()];
        return IntStream.range(0, findCrossings(y, crossings) / 2)
                .mapToObj(i -> Rect.ofCorners(crossings[2 * i], y, crossings[2 * i + 1], y))
                .toList();
    }

    /** Puts the x of each edge that crosses row {@code y} into {@code crossings}, sorted, and returns how many. */
    private int findCrossings(int y, int[] crossings) {
        int count = 0;
        for (int i = 1; i < outline.size(); i++) {
            Point from = outline.get(i - 1);
            Point to = outline.get(i);
            if ((from.y() <= y) != (to.y() <= y)) {
                crossings[count++] = crossing(new Segment(from, to).leftToRight(), y);
            }
        }
        Arrays.sort(crossings, 0, count);
        return count;
    }

    private static int crossing(Segment edge, int y) {
        long halves = 2L * edge.dx() * (y - edge.from().y()) / edge.dy();
        return edge.from().x() + (int) ((halves + 1) / 2);
    }
}
