package facet.gem.geometry;

import facet.state.State;
import facet.state.StateValue;

/** A pixel's position; y grows downwards. */
public record Point(int x, int y) implements StateValue<Point> {
    public static final Point ORIGIN = new Point(0, 0);

    public Point plus(Point offset) {
        return new Point(x + offset.x, y + offset.y);
    }

    public Point minus(Point offset) {
        return new Point(x - offset.x, y - offset.y);
    }

    @Override
    public Point exchange(State state) {
        return new Point(state.int32("x", x), state.int32("y", y));
    }
}
