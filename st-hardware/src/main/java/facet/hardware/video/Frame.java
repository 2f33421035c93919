package facet.hardware.video;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the monitor showed for one frame: the normal picture, and round it the border, in which programs may draw too.
 * The machine never touches it again. A monochrome frame has no border.
 */
public final class Frame {
    /** How many lines of border lie above the picture in colour. */
    public static final int BORDER_LINES = 29;

    private static final int LINES_BELOW = 47;

    /** In pixels of low resolution. */
    private static final int SIDE_BORDER = 48;

    private final Resolution resolution;
    private final int[] whole;

    /** Cut out on first use, since a window never asks for it. */
    private volatile int @Nullable [] picture;

    /** Keeps {@code pixels}, which are 0xRRGGBB, row by row from the top. The border is black. */
    public Frame(Resolution resolution, int[] pixels) {
        this(resolution, surround(resolution, pixels), pixels);
    }

    private Frame(Resolution resolution, int[] whole, int @Nullable [] picture) {
        this.resolution = resolution;
        this.whole = whole;
        this.picture = picture;
    }

    /** Keeps {@code wholePixels}, which are as {@link #wholePixels} gives them. */
    public static Frame withBorder(Resolution resolution, int[] wholePixels) {
        requireLength(resolution, wholePixels, wholeWidth(resolution) * wholeHeight(resolution));
        return new Frame(resolution, wholePixels, resolution == Resolution.HIGH ? wholePixels : null);
    }

    public Resolution resolution() {
        return resolution;
    }

    /** Of the normal picture, as are {@link #height}, {@link #rgb} and {@link #pixels}. */
    public int width() {
        return resolution.width();
    }

    public int height() {
        return resolution.height();
    }

    /** 0xRRGGBB. */
    public int rgb(int x, int y) {
        return wholeRgb(left() + Objects.checkIndex(x, width()), top() + Objects.checkIndex(y, height()));
    }

    /** 0xRRGGBB just left of row {@code y}, which may lie any distance above or below the picture. */
    public int borderRgb(int y) {
        return left() == 0
                ? 0
                : wholeRgb(left() - 1, top() + Math.max(-top(), Math.min(y, height() + LINES_BELOW - 1)));
    }

    /** The frame's own array, which is not to be changed: 0xRRGGBB, row by row from the top. */
    public int[] pixels() {
        int[] pixels = picture;
        if (pixels == null) {
            pixels = new int[width() * height()];
            for (int y = 0; y < height(); y++) {
                System.arraycopy(whole, startOfRow(resolution, y), pixels, y * width(), width());
            }
            picture = pixels;
        }
        return pixels;
    }

    /** With the border: 416 in low resolution, 832 in medium and 640 in high. */
    public int wholeWidth() {
        return wholeWidth(resolution);
    }

    /** Of any frame in that resolution. */
    public static int wholeWidth(Resolution resolution) {
        return resolution.width() + 2 * left(resolution);
    }

    /** With the border: 276 in colour, and 400 in high resolution. */
    public int wholeHeight() {
        return wholeHeight(resolution);
    }

    /** Of any frame in that resolution. */
    public static int wholeHeight(Resolution resolution) {
        return resolution.height() + (resolution == Resolution.HIGH ? 0 : BORDER_LINES + LINES_BELOW);
    }

    /** Where the normal picture begins in the whole: 48 in low resolution, 96 in medium and 0 in high. */
    public int left() {
        return left(resolution);
    }

    /** Of any frame in that resolution. */
    public static int left(Resolution resolution) {
        return resolution == Resolution.HIGH ? 0 : SIDE_BORDER * resolution.width() / Resolution.LOW.width();
    }

    /** Where the normal picture begins in the whole: 29 in colour, and 0 in high resolution. */
    public int top() {
        return top(resolution);
    }

    /** Of any frame in that resolution. */
    public static int top(Resolution resolution) {
        return resolution == Resolution.HIGH ? 0 : BORDER_LINES;
    }

    /** As {@link #pixels}, with the border. */
    public int[] wholePixels() {
        return whole;
    }

    private int wholeRgb(int x, int y) {
        return whole[y * wholeWidth() + x];
    }

    private static int[] surround(Resolution resolution, int[] pixels) {
        int width = resolution.width();
        requireLength(resolution, pixels, width * resolution.height());
        int[] whole = new int[wholeWidth(resolution) * wholeHeight(resolution)];
        for (int y = 0; y < resolution.height(); y++) {
            System.arraycopy(pixels, y * width, whole, startOfRow(resolution, y), width);
        }
        return whole;
    }

    private static int startOfRow(Resolution resolution, int y) {
        return (top(resolution) + y) * wholeWidth(resolution) + left(resolution);
    }

    private static void requireLength(Resolution resolution, int[] pixels, int expected) {
        if (pixels.length != expected) {
            throw new IllegalArgumentException(
                    "a " + resolution + " frame has " + expected + " pixels, not " + pixels.length);
        }
    }
}
