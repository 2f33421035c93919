package facet.gem.vdi.raster;

import facet.gem.geometry.Point;
import java.util.List;
import java.util.stream.Stream;

/** The six markers, in the order of {@code vsm_type}. */
public enum Marker {
    DOT,
    PLUS,
    ASTERISK,
    SQUARE,
    CROSS,
    DIAMOND;

    // From the centre of the smallest marker to its sides.
    private static final int ACROSS = 4;
    private static final int DOWN = 3;

    public void draw(Canvas canvas, Point centre, int scale, Ink ink) {
        for (List<Point> line : lines()) {
            new Stroke(canvas, Stroke.SOLID, ink)
                    .polyline(line.stream()
                            .map(point -> new Point(centre.x() + scale * point.x(), centre.y() + scale * point.y()))
                            .toList());
        }
    }

    private List<List<Point>> lines() {
        return switch (this) {
            case DOT -> List.of(through(0, 0));
            case PLUS -> List.of(through(0, DOWN), through(ACROSS, 0));
            case ASTERISK -> List.of(through(0, DOWN), through(1 - ACROSS, 1 - DOWN), through(1 - ACROSS, DOWN - 1));
            case SQUARE -> List.of(around(new Point(-ACROSS, -DOWN), new Point(ACROSS, -DOWN)));
            case CROSS -> List.of(through(ACROSS, DOWN), through(ACROSS, -DOWN));
            case DIAMOND -> List.of(around(new Point(-ACROSS, 0), new Point(0, -DOWN)));
        };
    }

    /** A line to this point from its opposite. */
    private static List<Point> through(int x, int y) {
        return List.of(new Point(-x, -y), new Point(x, y));
    }

    /** A closed line through two corners and their opposites. */
    private static List<Point> around(Point first, Point second) {
        return Stream.of(first, second, opposite(first), opposite(second), first)
                .toList();
    }

    private static Point opposite(Point point) {
        return new Point(-point.x(), -point.y());
    }
}
