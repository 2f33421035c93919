package facet.launcher.window;

import facet.hardware.video.Frame;
import java.util.ArrayList;
import java.util.List;

/** The parts of the window that the picture leaves free, which show the ST's border. */
final class Margins {
    /** Host rows of one colour, from {@code top} to just above {@code bottom}, across the whole window. */
    record Band(int top, int bottom, int rgb) {}

    private Margins() {}

    /** From the top of the window to its bottom; the picture is drawn over them. */
    static List<Band> bands(Frame frame, Viewport viewport, int windowHeight) {
        List<Band> bands = new ArrayList<>();
        int top = 0;
        for (int y = 1; y <= windowHeight; y++) {
            int rgb = frame.borderRgb(viewport.rowAt(top, frame.resolution()));
            if (y == windowHeight || frame.borderRgb(viewport.rowAt(y, frame.resolution())) != rgb) {
                bands.add(new Band(top, y, rgb));
                top = y;
            }
        }
        return bands;
    }
}
