package facet.gem.aes.screen;

import facet.gem.art.SystemFont;
import facet.gem.geometry.Rect;
import facet.hardware.video.Resolution;

/**
 * The sizes that GEM's layout follows.
 *
 * @param boxWidth with {@code boxHeight}, a box that holds one character and looks square
 */
public record Metrics(Rect screen, int planes, SystemFont font, int boxWidth, int boxHeight) {
    public static Metrics of(Resolution resolution) {
        Rect screen = new Rect(0, 0, resolution.width(), resolution.height());
        return switch (resolution) {
            case LOW -> new Metrics(screen, resolution.planes(), SystemFont.MEDIUM, 12, 11);
            case MEDIUM -> new Metrics(screen, resolution.planes(), SystemFont.MEDIUM, 24, 11);
            case HIGH -> new Metrics(screen, resolution.planes(), SystemFont.LARGE, 19, 19);
        };
    }

    public Rect menuBar() {
        return new Rect(0, 0, screen.width(), boxHeight);
    }

    /** All below the menu bar. */
    public Rect desktop() {
        return new Rect(0, boxHeight, screen.width(), screen.height() - boxHeight);
    }

    /** A rectangle given in character cells, in pixels. */
    public Rect cells(int column, int row, int columns, int rows) {
        int width = font.cellWidth();
        int height = font.cellHeight();
        return new Rect(column * width, row * height, columns * width, rows * height);
    }
}
