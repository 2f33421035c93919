package facet.gem.vdi.raster;

import facet.gem.geometry.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Draws polylines of any width, with their ends. Only thin ones have a style. */
public record LinePen(Canvas canvas, PixelShape pixel, int width, int style, Ink ink) {
    private static final int SHORTEST_ARROW = 8;
    private static final int THOUSANDTHS = 1000;

    public void draw(List<Point> points, LineEnd start, LineEnd end) {
        if (points.size() < 2) {
            return;
        }
        if (width == 1) {
            new Stroke(canvas, style, ink).polyline(points);
        }
        List<Point> shaft = new ArrayList<>(points);
        for (LineEnd each : List.of(start, end)) {
            if (each == LineEnd.ARROW) {
                drawArrow(shaft);
            }
            Collections.reverse(shaft);
        }
        if (width > 1) {
            boolean closed = shaft.get(0).equals(shaft.get(shaft.size() - 1));
            drawWide(shaft, closed || start != LineEnd.SQUARED, closed || end != LineEnd.SQUARED);
        }
    }

    /** A bar for each segment, and the tip at each joint. */
    private void drawWide(List<Point> points, boolean roundStart, boolean roundEnd) {
        PenTip tip = new PenTip(width, pixel);
        if (roundStart) {
            tip.stamp(canvas, points.get(0), ink);
        }
        for (int i = 1; i < points.size(); i++) {
            Point from = points.get(i - 1);
            Point to = points.get(i);
            if (!from.equals(to)) {
                Point side = tip.beside(new Segment(from, to));
                fill(from.plus(side), from.minus(side), to.minus(side), to.plus(side));
                if (roundEnd || i + 1 < points.size()) {
                    tip.stamp(canvas, to, ink);
                }
            }
        }
    }

    /** At the first point, aimed from the nearest one that the head does not cover. The shaft retreats to its base. */
    private void drawArrow(List<Point> shaft) {
        int length = Math.max(3 * width - 1, SHORTEST_ARROW);
        Point tip = shaft.get(0);
        for (int i = 1; i < shaft.size(); i++) {
            double across = tip.x() - shaft.get(i).x();
            double down = rounded((tip.y() - shaft.get(i).y()) * pixel.tallness());
            double exact = Math.sqrt(across * across + down * down);
            long distance = Math.round(exact);
            if ((i + 1 < shaft.size() ? exact : distance) >= length) {
                double cosine = rounded(THOUSANDTHS * across / distance);
                double sine = rounded(THOUSANDTHS * down / distance);
                Point base = tip.minus(scaled(cosine, sine, length));
                Point wing = scaled(-sine, cosine, length / 2);
                fill(base.plus(wing), base.minus(wing), tip);
                Collections.fill(shaft.subList(0, i), base);
                return;
            }
        }
    }

    /** A direction in thousandths, made {@code columns} long and turned into pixels. */
    private Point scaled(double across, double down, int columns) {
        return new Point(
                rounded(across * columns / THOUSANDTHS),
                rounded(rounded(down * columns / THOUSANDTHS) / pixel.tallness()));
    }

    private static int rounded(double value) {
        return Segment.halved((long) (2 * value));
    }

    private void fill(Point... corners) {
        Polygon polygon = new Polygon(List.of(corners));
        polygon.fill(canvas, FillPattern.SOLID, ink);
        new Stroke(canvas, Stroke.SOLID, ink).polyline(polygon.outline());
    }
}
