package facet.gem.vdi.raster;

import static facet.math.Limits.clamp;

import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import java.util.ArrayList;
import java.util.List;

/** GEM's ellipse, which is a polygon. Angles are tenths of a degree, anticlockwise from three o'clock. */
public record Ellipse(Point centre, int xRadius, int yRadius) {
    private static final int QUARTER_TURN = 900;
    private static final int HALF_TURN = 2 * QUARTER_TURN;
    public static final int FULL_TURN = 4 * QUARTER_TURN;

    private static final int RADIUS_PER_SIDE = 4;
    private static final int FEWEST_SIDES = 32;
    private static final int MOST_SIDES = 128;

    /** Sines have 16 binary places. They are exact at multiples of this angle and linear between. */
    private static final int SINE_STEP = 8;

    private static final int ONE = 1 << Short.SIZE;

    /** A radius counts without its sign. */
    public Ellipse {
        xRadius = Math.abs(xRadius);
        yRadius = Math.abs(yRadius);
    }

    public Rect bounds() {
        return new Rect(centre.x() - xRadius, centre.y() - yRadius, 2 * xRadius + 1, 2 * yRadius + 1);
    }

    /** The vertices from one angle round to another. However short an arc is, it has as many sides as the whole. */
    public List<Point> arc(int from, int to) {
        int sweep = to < from ? Math.floorMod(to - from, FULL_TURN) : to - from;
        int start = Math.floorMod(from, FULL_TURN);
        int sides = clamp(Math.max(xRadius, yRadius) / RADIUS_PER_SIDE, FEWEST_SIDES, MOST_SIDES);
        List<Point> vertices = new ArrayList<>(List.of(pointAt(start)));
        for (int i = 1; i <= sides; i++) {
            Point vertex = pointAt(start + sweep * i / sides);
            if (i == sides || !vertex.equals(vertices.get(vertices.size() - 1))) {
                vertices.add(vertex);
            }
        }
        return vertices;
    }

    private Point pointAt(int angle) {
        return new Point(centre.x() + timesSine(xRadius, angle + QUARTER_TURN), centre.y() - timesSine(yRadius, angle));
    }

    private static int timesSine(int radius, int angle) {
        int inHalfTurn = angle % HALF_TURN;
        long product = (long) radius * sine(Math.min(inHalfTurn, HALF_TURN - inHalfTurn));
        int length = (int) ((product + ONE / 2) / ONE);
        return angle % FULL_TURN < HALF_TURN ? length : -length;
    }

    /** For the first quadrant. An angle within half a step of an axis counts as lying on it. */
    private static int sine(int angle) {
        if (angle < SINE_STEP / 2) {
            return 0;
        }
        if (angle > QUARTER_TURN - SINE_STEP / 2) {
            return ONE;
        }
        int beyond = angle % SINE_STEP;
        int below = exactSine(angle - beyond);
        return below + (exactSine(angle - beyond + SINE_STEP) - below) * beyond / SINE_STEP;
    }

    private static int exactSine(int angle) {
        return (int) Math.round(ONE * StrictMath.sin(Math.PI * angle / HALF_TURN));
    }
}
