package facet.launcher.window;

import facet.gem.geometry.Point;
import java.util.Optional;

/** The host's own pointer. Positions are the window's pixels. */
interface HostPointer {
    Viewport viewport();

    /** Empty while it is over another window. */
    Optional<Point> position();

    void warp(Point position);

    void setVisible(boolean visible);

    /** Keeps it in the window. Returns whether motion is then endless; if not, it ends at the window's edge. */
    boolean capture();

    void release();
}
