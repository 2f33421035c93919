package facet.launcher.window;

import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.video.Frame;
import facet.hardware.video.Resolution;
import facet.launcher.overlay.StatusBar;
import facet.launcher.settings.Look;
import facet.launcher.settings.Look.Scaling;
import facet.math.Limits;

/**
 * Where the picture lies in the window. The normal picture of every resolution has the same shape, as on a monitor.
 *
 * @param area in the host's pixels
 * @param part what it shows, in pixels of high resolution from the normal picture's corner
 */
record Viewport(Rect area, Rect part) {
    static final int SHAPE_WIDTH = Resolution.HIGH.width();
    static final int SHAPE_HEIGHT = Resolution.HIGH.height();
    static final Rect SHAPE = new Rect(0, 0, SHAPE_WIDTH, SHAPE_HEIGHT);

    private static final int USUAL_SCALE = 2;
    /** The share of the desktop that a new window may take; the rest is for its frame. */
    private static final double DESKTOP_SHARE = 0.95;

    /** The largest picture that fits above the status bar, centred. */
    static Viewport fitting(int windowWidth, int windowHeight, Resolution resolution, Look look) {
        Rect part = partOf(resolution, look);
        double tall = heightOf(part, look);
        double scale = largestScale(windowWidth, windowHeight, part, look);
        double step = (double) resolution.width() / SHAPE_WIDTH;
        if (look.scaling() == Scaling.INTEGER && scale >= step) {
            scale = Math.floor(scale / step) * step;
        }
        int width = Math.max(1, (int) Math.round(part.width() * scale));
        int height = Math.max(1, (int) Math.round(tall * scale));
        int top = (windowHeight - barHeight(width, part) - height) / 2;
        return new Viewport(new Rect((windowWidth - width) / 2, top, width, height), part);
    }

    /** The size of a new window, whose lines are all equally thick. {@code contentScale} is the desktop's own. */
    static Rect initialWindow(Rect desktop, float contentScale, Resolution resolution, Look look) {
        Rect part = partOf(resolution, look);
        double room = largestScale(
                (int) (desktop.width() * DESKTOP_SHARE), (int) (desktop.height() * DESKTOP_SHARE), part, look);
        double step = (double) resolution.height() / SHAPE_HEIGHT;
        long wanted = Math.round(USUAL_SCALE * Math.max(1.0, contentScale));
        double scale = Math.max(1, Math.min((double) wanted, Math.floor(room / step) * step));
        return new Rect(
                0, 0, (int) (part.width() * scale), (int) Math.ceil((heightOf(part, look) + StatusBar.HEIGHT) * scale));
    }

    private static double largestScale(int width, int height, Rect part, Look look) {
        return Math.min((double) width / part.width(), height / (heightOf(part, look) + StatusBar.HEIGHT));
    }

    private static double heightOf(Rect part, Look look) {
        return look.scaling() == Scaling.FOUR_BY_THREE ? part.width() * 3 / 4.0 : part.height();
    }

    private static Rect partOf(Resolution resolution, Look look) {
        int across = SHAPE_WIDTH / resolution.width();
        int down = SHAPE_HEIGHT / resolution.height();
        return look.border()
                ? new Rect(
                        -Frame.left(resolution) * across,
                        -Frame.top(resolution) * down,
                        Frame.wholeWidth(resolution) * across,
                        Frame.wholeHeight(resolution) * down)
                : SHAPE;
    }

    int barHeight() {
        return barHeight(area.width(), part);
    }

    private static int barHeight(int width, Rect part) {
        return width * StatusBar.HEIGHT / part.width();
    }

    /** The normal picture, without the border. */
    Rect picture() {
        return toHost(SHAPE);
    }

    /** Of an area in high resolution. */
    Rect toHost(Rect inShape) {
        int left = (int) Math.round(hostX(inShape.x()));
        int top = (int) Math.round(hostY(inShape.y()));
        return new Rect(
                left,
                top,
                Math.max(1, (int) Math.round(hostX(inShape.x() + inShape.width())) - left),
                Math.max(1, (int) Math.round(hostY(inShape.y() + inShape.height())) - top));
    }

    /** The host position of the middle of an ST pixel. */
    Point toHost(Point pixel, Resolution resolution) {
        return new Point((int) hostX((pixel.x() + 0.5) * SHAPE_WIDTH / resolution.width()), (int)
                hostY((pixel.y() + 0.5) * SHAPE_HEIGHT / resolution.height()));
    }

    /** The ST pixel under the centre of a host pixel, or the nearest one if that is outside the normal picture. */
    Point toGuest(Point host, Resolution resolution) {
        double x = part.x() + (host.x() + 0.5 - area.x()) * part.width() / area.width();
        double y = part.y() + (host.y() + 0.5 - area.y()) * part.height() / area.height();
        return new Point(
                nearestPixel(x / SHAPE_WIDTH * resolution.width(), resolution.width()),
                nearestPixel(y / SHAPE_HEIGHT * resolution.height(), resolution.height()));
    }

    private double hostX(double x) {
        return area.x() + (x - part.x()) * area.width() / part.width();
    }

    private double hostY(double y) {
        return area.y() + (y - part.y()) * area.height() / part.height();
    }

    private static int nearestPixel(double position, int pixels) {
        return Limits.clamp((int) Math.floor(position), 0, pixels - 1);
    }
}
