package facet.tos.window;

import facet.gem.geometry.Rect;
import facet.hardware.video.Resolution;
import facet.state.State;
import facet.state.Stateful;

/** The sizes that GEM's layout follows. They change only when the system starts again in another resolution. */
public final class Metrics implements Stateful {
    private Resolution resolution;

    private Metrics(Resolution resolution) {
        this.resolution = resolution;
    }

    public static Metrics of(Resolution resolution) {
        return new Metrics(resolution);
    }

    public Resolution resolution() {
        return resolution;
    }

    public Rect screen() {
        return new Rect(0, 0, resolution.width(), resolution.height());
    }

    public int planes() {
        return resolution.planes();
    }

    /** That of the system font's characters. */
    public int cellWidth() {
        return 8;
    }

    public int cellHeight() {
        return resolution == Resolution.HIGH ? 16 : 8;
    }

    /** With {@link #boxHeight}, a box that holds one character and looks square. */
    public int boxWidth() {
        return switch (resolution) {
            case LOW -> 12;
            case MEDIUM -> 24;
            case HIGH -> 19;
        };
    }

    public int boxHeight() {
        return resolution == Resolution.HIGH ? 19 : 11;
    }

    public Rect menuBar() {
        return new Rect(0, 0, resolution.width(), boxHeight());
    }

    /** All below the menu bar. */
    public Rect desktop() {
        return new Rect(0, boxHeight(), resolution.width(), resolution.height() - boxHeight());
    }

    /** A rectangle given in character cells, in pixels. */
    public Rect cells(int column, int row, int columns, int rows) {
        int width = cellWidth();
        int height = cellHeight();
        return new Rect(column * width, row * height, columns * width, rows * height);
    }

    @Override
    public void exchange(State state) {
        resolution = state.choice("resolution", resolution);
    }
}
