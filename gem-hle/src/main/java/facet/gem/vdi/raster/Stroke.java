package facet.gem.vdi.raster;

import facet.gem.cost.Cost;
import facet.gem.geometry.Point;
import facet.tos.raster.Surface;
import facet.tos.raster.WritingMode;
import java.util.List;

/** Draws lines one pixel wide. The 16 bits of its style run on from one segment to the next. */
public final class Stroke {
    public static final int SOLID = 0xFFFF;

    private final Canvas canvas;
    private final Ink ink;
    private int style;

    public Stroke(Canvas canvas, int style, Ink ink) {
        this.canvas = canvas;
        this.style = style & Surface.WORD_MASK;
        this.ink = ink;
    }

    public void line(Point from, Point to) {
        draw(new Segment(from, to), true);
    }

    /** A line that another will continue. */
    public void lineWithoutJoint(Point from, Point to) {
        draw(new Segment(from, to), false);
    }

    /** As far as the lines so far have rotated it. */
    public int style() {
        return style;
    }

    public void polyline(List<Point> points) {
        for (int i = 1; i < points.size(); i++) {
            canvas.meter().charge(Cost.LINE_SEGMENT);
            draw(new Segment(points.get(i - 1), points.get(i)), i == points.size() - 1);
        }
    }

    private void draw(Segment whole, boolean last) {
        Segment visible = whole.clippedTo(canvas.clip());
        if (visible == null) {
            return;
        }
        Segment segment = visible.leftToRight();
        if (ink.mode() == WritingMode.XOR && !last) {
            segment = withoutJoint(segment);
        }
        if (segment.dy() == 0) {
            // A horizontal line is a fill, so its style is anchored to the screen and does not run on.
            canvas.fill(segment.bounds(), FillPattern.stripe(style), ink);
        } else {
            step(segment);
        }
    }

    /** GEM's rough way not to invert a joint twice: one end moves left or up, whichever way the line runs. */
    private static Segment withoutJoint(Segment segment) {
        Point end = segment.to();
        if (segment.dx() != 0) {
            return new Segment(segment.from(), new Point(end.x() - 1, end.y()));
        }
        return segment.dy() == 0 ? segment : new Segment(segment.from(), new Point(end.x(), end.y() - 1));
    }

    /** One pixel for each step along the longer axis; a tie on the other axis goes towards the far end. */
    private void step(Segment segment) {
        int steps = Math.max(segment.dx(), Math.abs(segment.dy()));
        for (int i = 0; i <= steps; i++) {
            int x = segment.from().x() + nearest(segment.dx(), i, steps);
            int y = segment.from().y() + nearest(segment.dy(), i, steps);
            canvas.plot(x, y, nextStyleBit(), ink);
        }
    }

    private static int nearest(int distance, int step, int steps) {
        return steps == 0 ? 0 : Integer.signum(distance) * ((2 * Math.abs(distance) * step + steps) / (2 * steps));
    }

    private boolean nextStyleBit() {
        style = Surface.straddle(style, style, 1);
        return (style & 1) != 0;
    }
}
