package facet.gem.geometry;

import java.util.List;
import java.util.stream.Stream;

/** A rectangle of pixels, as GEM's GRECT. One without a positive width and height is empty. */
public record Rect(int x, int y, int width, int height) {
    public static final Rect EMPTY = new Rect(0, 0, 0, 0);

    public static Rect at(Point origin, int width, int height) {
        return new Rect(origin.x(), origin.y(), width, height);
    }

    /** From two opposite corners, both inside it, in either order: the VDI's way of giving a rectangle. */
    public static Rect ofCorners(int x1, int y1, int x2, int y2) {
        return new Rect(Math.min(x1, x2), Math.min(y1, y2), Math.abs(x2 - x1) + 1, Math.abs(y2 - y1) + 1);
    }

    public static Rect ofCorners(Point corner, Point opposite) {
        return ofCorners(corner.x(), corner.y(), opposite.x(), opposite.y());
    }

    /** The first column to the right of it. */
    public int right() {
        return x + width;
    }

    /** The first row below it. */
    public int bottom() {
        return y + height;
    }

    public Point origin() {
        return new Point(x, y);
    }

    public Point centre() {
        return new Point(x + width / 2, y + height / 2);
    }

    public boolean isEmpty() {
        return width <= 0 || height <= 0;
    }

    public boolean contains(Point point) {
        return point.x() >= x && point.x() < right() && point.y() >= y && point.y() < bottom();
    }

    public boolean contains(Rect other) {
        return other.x >= x && other.right() <= right() && other.y >= y && other.bottom() <= bottom();
    }

    public boolean intersects(Rect other) {
        return !intersect(other).isEmpty();
    }

    public Rect intersect(Rect other) {
        int left = Math.max(x, other.x);
        int top = Math.max(y, other.y);
        return new Rect(left, top, Math.min(right(), other.right()) - left, Math.min(bottom(), other.bottom()) - top);
    }

    /** The smallest rectangle that holds both. */
    public Rect union(Rect other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        int left = Math.min(x, other.x);
        int top = Math.min(y, other.y);
        return new Rect(left, top, Math.max(right(), other.right()) - left, Math.max(bottom(), other.bottom()) - top);
    }

    /** What is left once {@code hole} is cut out: the parts above, left of, right of and below it, in that order. */
    public List<Rect> minus(Rect hole) {
        Rect cut = intersect(hole);
        if (cut.isEmpty()) {
            return isEmpty() ? List.of() : List.of(this);
        }
        return Stream.of(
                        new Rect(x, y, width, cut.y - y),
                        new Rect(x, cut.y, cut.x - x, cut.height),
                        new Rect(cut.right(), cut.y, right() - cut.right(), cut.height),
                        new Rect(x, cut.bottom(), width, bottom() - cut.bottom()))
                .filter(part -> !part.isEmpty())
                .toList();
    }

    public Rect translate(int dx, int dy) {
        return new Rect(x + dx, y + dy, width, height);
    }

    public Rect translate(Point offset) {
        return translate(offset.x(), offset.y());
    }

    /** Larger by {@code margin} to the right and below, as with a shadow. */
    public Rect extend(int margin) {
        return new Rect(x, y, width + margin, height + margin);
    }

    /** Smaller by {@code margin} on every side; a negative margin grows it. */
    public Rect inset(int margin) {
        return new Rect(x + margin, y + margin, width - 2 * margin, height - 2 * margin);
    }
}
