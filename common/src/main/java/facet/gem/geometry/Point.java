package facet.gem.geometry;

/** A pixel's position; y grows downwards. */
public record Point(int x, int y) {
    public static final Point ORIGIN = new Point(0, 0);

    public Point plus(Point offset) {
        return new Point(x + offset.x, y + offset.y);
    }

    public Point minus(Point offset) {
        return new Point(x - offset.x, y - offset.y);
    }
}
