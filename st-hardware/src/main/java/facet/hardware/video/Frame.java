package facet.hardware.video;

import java.util.Objects;

/** One picture at its native size, and the colours of the border round it. The machine never touches it again. */
public final class Frame {
    /** How many lines above and below the picture have a border colour of their own: all that 60 Hz shows. */
    public static final int BORDER_LINES = 29;

    private final Resolution resolution;
    private final int[] pixels;
    private final int[] border;

    /** Keeps {@code pixels}, which are 0xRRGGBB, row by row from the top. The border is black. */
    public Frame(Resolution resolution, int[] pixels) {
        this(resolution, pixels, new int[resolution.height() + 2 * BORDER_LINES]);
    }

    public Frame(Resolution resolution, int[] pixels, int[] border) {
        int expected = resolution.width() * resolution.height();
        if (pixels.length != expected) {
            throw new IllegalArgumentException(
                    "a " + resolution + " frame has " + expected + " pixels, not " + pixels.length);
        }
        this.resolution = resolution;
        this.pixels = pixels;
        this.border = border;
    }

    public Resolution resolution() {
        return resolution;
    }

    public int width() {
        return resolution.width();
    }

    public int height() {
        return resolution.height();
    }

    /** 0xRRGGBB. */
    public int rgb(int x, int y) {
        return pixels[Objects.checkIndex(y, height()) * width() + Objects.checkIndex(x, width())];
    }

    /** 0xRRGGBB beside row {@code y}, which may lie any distance above or below the picture. */
    public int borderRgb(int y) {
        return border[Math.max(-BORDER_LINES, Math.min(y, height() + BORDER_LINES - 1)) + BORDER_LINES];
    }

    /** The frame's own array, which is not to be changed: 0xRRGGBB, row by row from the top. */
    public int[] pixels() {
        return pixels;
    }
}
