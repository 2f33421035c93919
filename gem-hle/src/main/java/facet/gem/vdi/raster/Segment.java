package facet.gem.vdi.raster;

import static facet.math.Limits.clamp;

import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import org.jspecify.annotations.Nullable;

/** A straight piece of a line, with both of its ends. */
record Segment(Point from, Point to) {
    /** Each end meets at most two sides, but rounding can push it back out at a corner. */
    private static final int MOST_CUTS = 8;

    /**
     * The part inside {@code clip}, or null. GEM moves the ends and then draws, so a clipped line may lie a pixel
     * beside the whole one.
     */
    @Nullable
    Segment clippedTo(Rect clip) {
        Segment rest = this;
        for (int cuts = 0; cuts <= MOST_CUTS && rest.bounds().intersects(clip); cuts++) {
            if (!clip.contains(rest.from)) {
                rest = new Segment(rest.crossingNear(rest.from, clip), rest.to);
            } else if (!clip.contains(rest.to)) {
                rest = new Segment(rest.from, rest.crossingNear(rest.to, clip));
            } else {
                return rest;
            }
        }
        return null;
    }

    Segment leftToRight() {
        return dx() < 0 ? new Segment(to, from) : this;
    }

    Rect bounds() {
        return Rect.ofCorners(from.x(), from.y(), to.x(), to.y());
    }

    int dx() {
        return to.x() - from.x();
    }

    int dy() {
        return to.y() - from.y();
    }

    /** Where the line meets a side that {@code end} lies beyond; the upright sides come first. */
    private Point crossingNear(Point end, Rect clip) {
        int x = clamp(end.x(), clip.x(), clip.right() - 1);
        if (x != end.x()) {
            return new Point(x, from.y() + share(dy(), x - from.x(), dx()));
        }
        int y = clamp(end.y(), clip.y(), clip.bottom() - 1);
        return new Point(from.x() + share(dx(), y - from.y(), dy()), y);
    }

    private static int share(int length, int part, int whole) {
        return halved(2L * length * part / whole);
    }

    /** With GEM's rounding, which takes negative results half a pixel too far. */
    static int halved(long halves) {
        return (int) ((halves < 0 ? halves - 1 : halves + 1) >> 1);
    }
}
