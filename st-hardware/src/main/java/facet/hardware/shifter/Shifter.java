package facet.hardware.shifter;

import facet.hardware.video.Resolution;
import facet.state.State;
import facet.state.Stateful;

/** The shifter's registers, and the colours that they give to pixel values. */
final class Shifter implements Stateful {
    static final int BLACK = 0x000000;

    private static final int WHITE = 0xFFFFFF;
    private static final int COLOURS = 16;
    private static final int COLOUR_BITS = 0x777;
    private static final int MAX_LEVEL = 7;
    private static final int MODE_BITS = 0x03;

    private final int[] palette = new int[COLOURS];
    private final int[] rgb = new int[COLOURS];
    private int mode;

    /** Most frames are never drawn, so colours are worked out only on demand. */
    private boolean rgbIsStale = true;

    int readColour(int index) {
        return palette[index];
    }

    void writeColour(int index, int value) {
        palette[index] = value & COLOUR_BITS;
        rgbIsStale = true;
    }

    /** The bits that the register lacks read as ones. */
    int readMode() {
        return mode | (0xFF & ~MODE_BITS);
    }

    void writeMode(int value) {
        mode = value & MODE_BITS;
        rgbIsStale = true;
    }

    Resolution resolution() {
        return Resolution.ofMode(mode);
    }

    /** 0xRRGGBB for each value of a pixel, until the next write. */
    int[] rgb() {
        if (rgbIsStale) {
            updateRgb();
            rgbIsStale = false;
        }
        return rgb;
    }

    private void updateRgb() {
        for (int i = 0; i < COLOURS; i++) {
            rgb[i] = intensity(palette[i] >> 8) << 16 | intensity(palette[i] >> 4) << 8 | intensity(palette[i]);
        }
        if (resolution() == Resolution.HIGH) {
            // The palette is bypassed, except that bit 0 of colour 0 inverts the picture.
            int black = palette[0] & 1;
            rgb[black] = BLACK;
            rgb[black ^ 1] = WHITE;
        }
    }

    /** Rounds level * 255 / 7. */
    private static int intensity(int level) {
        return ((level & MAX_LEVEL) * 255 + MAX_LEVEL / 2) / MAX_LEVEL;
    }

    @Override
    public void exchange(State state) {
        state.ints("palette", palette);
        mode = state.int32("mode", mode);
        rgbIsStale = true;
    }
}
