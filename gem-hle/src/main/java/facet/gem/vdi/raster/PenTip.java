package facet.gem.vdi.raster;

import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The round tip that draws wide lines. As on the ROM, it is a pixel wider on each side than the line's width. */
final class PenTip {
    private final PixelShape pixel;

    /** How far each row reaches to either side, from the middle row outwards. */
    private final int[] reach;

    PenTip(int width, PixelShape pixel) {
        this.pixel = pixel;
        int radius = (width + 1) / 2;
        reach = new int[pixel.rows(width) / 2 + 1];
        Arrays.setAll(reach, row -> {
            // A tall row stands for several of the true circle.
            int first = row == 0 ? 0 : pixel.columns(2 * row - 1) / 2 + 1;
            int last = Math.max(pixel.columns(2 * row + 1) / 2, first);
            return IntStream.rangeClosed(first, last)
                            .map(y -> circle(radius, y))
                            .sum()
                    / (last - first + 1);
        });
    }

    void stamp(Canvas canvas, Point centre, Ink ink) {
        for (int dy = 1 - reach.length; dy < reach.length; dy++) {
            int half = reach[Math.abs(dy)];
            canvas.fill(new Rect(centre.x() - half, centre.y() + dy, 2 * half + 1, 1), FillPattern.SOLID, ink);
        }
    }

    /** From its centre to the pixel of its rim that lies most squarely beside a line in this direction. */
    Point beside(Segment line) {
        if (line.dx() == 0 || line.dy() == 0) {
            return line.dx() == 0 ? new Point(reach[0], 0) : new Point(0, reach.length - 1);
        }
        int normalX = pixel.columns(-line.dy());
        int normalY = pixel.rows(line.dx());
        Point best = Point.ORIGIN;
        long least = Long.MAX_VALUE;
        for (int y = 0; y < reach.length; y++) {
            int innermost = Math.min(y + 1 < reach.length ? reach[y + 1] + 1 : 1, reach[y]);
            for (int x = reach[y]; x >= innermost; x--) {
                long miss = Math.abs((long) x * Math.abs(normalY) - (long) y * Math.abs(normalX));
                if (miss < least || (miss == least && Math.abs(x - y) < Math.abs(best.x() - best.y()))) {
                    least = miss;
                    best = new Point(x, y);
                }
            }
        }
        return new Point(normalX < 0 ? -best.x() : best.x(), normalY < 0 ? -best.y() : best.y());
    }

    /** The last pixel in row {@code y} of a disc whose rim is rounded along whichever axis is nearer. */
    private static int circle(int radius, int y) {
        int x = radius;
        while (x > 0 && Math.max(x, y) > Math.round(Math.sqrt(radius * radius - Math.min(x * x, y * y)))) {
            x--;
        }
        return x;
    }
}
