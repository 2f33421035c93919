package facet.hardware.shifter;

import facet.hardware.glue.FrameTiming;
import facet.hardware.video.Frame;
import java.util.Arrays;

/** The border's colours in a frame that is being drawn: one for each line, taken where the picture's left edge is. */
final class Border {
    private final FrameTiming timing;
    private final int[] colours;
    private int linesDrawn;

    Border(FrameTiming timing, int pictureHeight) {
        this.timing = timing;
        colours = new int[pictureHeight + 2 * Frame.BORDER_LINES];
    }

    /** Gives this colour to the lines that have begun since the last call. */
    void drawUpTo(long position, int rgb) {
        int lines = Math.min(timing.displayLinesBegun(position) + Frame.BORDER_LINES, colours.length);
        if (lines > linesDrawn) {
            Arrays.fill(colours, linesDrawn, lines, rgb);
            linesDrawn = lines;
        }
    }

    int[] finish(int rgb) {
        Arrays.fill(colours, linesDrawn, colours.length, rgb);
        return colours;
    }
}
