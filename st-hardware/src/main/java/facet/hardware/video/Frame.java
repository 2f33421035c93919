package facet.hardware.video;

import java.util.Objects;

/** One picture at its native size, without the border. The machine never touches it again. */
public final class Frame {
    private final Resolution resolution;
    private final int[] pixels;

    /** Keeps {@code pixels}, which are 0xRRGGBB, row by row from the top. */
    public Frame(Resolution resolution, int[] pixels) {
        int expected = resolution.width() * resolution.height();
        if (pixels.length != expected) {
            throw new IllegalArgumentException(
                    "a " + resolution + " frame has " + expected + " pixels, not " + pixels.length);
        }
        this.resolution = resolution;
        this.pixels = pixels;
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

    /** The frame's own array, not a copy: 0xRRGGBB, row by row from the top. */
    public int[] pixels() {
        return pixels;
    }
}
