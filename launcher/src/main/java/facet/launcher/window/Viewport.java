package facet.launcher.window;

import facet.gem.geometry.Point;
import facet.hardware.video.Resolution;
import facet.launcher.overlay.StatusBar;
import facet.math.Limits;

/** Where the picture lies in the window, in the host's pixels. All resolutions fill the same shape, as on a monitor. */
record Viewport(int left, int top, int width, int height) {
    static final int SHAPE_WIDTH = Resolution.HIGH.width();
    static final int SHAPE_HEIGHT = Resolution.HIGH.height();
    static final int WINDOW_HEIGHT = SHAPE_HEIGHT + StatusBar.HEIGHT;

    private static final int USUAL_SCALE = 2;
    /** The share of the desktop that a new window may take; the rest is for its frame. */
    private static final double DESKTOP_SHARE = 0.95;

    /** The largest picture that fits above the status bar, centred. */
    static Viewport fitting(int windowWidth, int windowHeight) {
        double scale = Math.min((double) windowWidth / SHAPE_WIDTH, (double) windowHeight / WINDOW_HEIGHT);
        int width = Math.max(1, (int) Math.round(SHAPE_WIDTH * scale));
        int height = Math.max(1, (int) Math.round(SHAPE_HEIGHT * scale));
        return new Viewport((windowWidth - width) / 2, (windowHeight - barHeight(height) - height) / 2, width, height);
    }

    int barHeight() {
        return barHeight(height);
    }

    private static int barHeight(int pictureHeight) {
        return pictureHeight * StatusBar.HEIGHT / SHAPE_HEIGHT;
    }

    /** The host position of the middle of an ST pixel. */
    Point toHost(Point pixel, Resolution resolution) {
        return new Point(
                left + (int) ((pixel.x() + 0.5) * width / resolution.width()),
                top + (int) ((pixel.y() + 0.5) * height / resolution.height()));
    }

    /** The multiple of the shape for a new window; {@code contentScale} is the desktop's magnification. */
    static int initialScale(int desktopWidth, int desktopHeight, float contentScale) {
        Viewport room = fitting((int) (desktopWidth * DESKTOP_SHARE), (int) (desktopHeight * DESKTOP_SHARE));
        int wanted = Math.round(USUAL_SCALE * Math.max(1, contentScale));
        return Math.max(1, Math.min(wanted, room.width / SHAPE_WIDTH));
    }

    boolean contains(float x, float y) {
        return x >= left && x < left + width && y >= top && y < top + height;
    }

    /** The ST pixel shown at a host position, or the nearest one if the position is outside the picture. */
    Point toGuest(float x, float y, Resolution resolution) {
        return new Point(
                nearestPixel(x - left, width, resolution.width()), nearestPixel(y - top, height, resolution.height()));
    }

    /** The ST's row at a host row, counting on above and below the picture. */
    int rowAt(int y, Resolution resolution) {
        return pixelAt(y - top, height, resolution.height());
    }

    /** A host pixel shows the ST pixel that lies under its centre. */
    private static int pixelAt(float offset, int hostPixels, int guestPixels) {
        return (int) Math.floor((Math.floor(offset) + 0.5) * guestPixels / hostPixels);
    }

    private static int nearestPixel(float offset, int hostPixels, int guestPixels) {
        return Limits.clamp(pixelAt(offset, hostPixels, guestPixels), 0, guestPixels - 1);
    }
}
