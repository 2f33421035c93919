package facet.gem.vdi.raster;

import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import java.util.ArrayList;
import java.util.List;

/** A rectangle whose corners are quarter circles of four sides each. A small one has tighter corners. */
public record RoundedBox(Rect box, int radius, PixelShape pixel) {
    private static final int SIDES_PER_CORNER = 4;

    /** Clockwise from the top. */
    public Polygon polygon() {
        int xRadius = Math.min(radius, (box.width() - 1) / 2);
        int yRadius = Math.min(pixel.rows(xRadius), (box.height() - 1) / 2);
        List<Point> vertices = new ArrayList<>();
        for (int corner = 0; corner < 4; corner++) {
            int x = corner < 2 ? box.right() - 1 - xRadius : box.x() + xRadius;
            int y = corner == 0 || corner == 3 ? box.y() + yRadius : box.bottom() - 1 - yRadius;
            for (int side = 0; side <= SIDES_PER_CORNER; side++) {
                double angle = Math.PI / 2 * (corner + (double) side / SIDES_PER_CORNER);
                vertices.add(new Point(
                        x + (int) (xRadius * StrictMath.sin(angle)), y - (int) (yRadius * StrictMath.cos(angle))));
            }
        }
        return new Polygon(vertices);
    }
}
