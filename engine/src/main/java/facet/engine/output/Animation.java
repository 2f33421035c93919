package facet.engine.output;

import facet.gem.geometry.Rect;
import facet.hardware.Board;
import facet.hardware.video.Frame;
import facet.hardware.video.Resolution;
import java.util.Arrays;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Turns the monitor's frames into a GIF of what changes, in emulated time. It holds two pictures, however long. */
final class Animation {
    /** The shape in which the window shows every resolution. A program may change resolution, and a GIF cannot. */
    private static final int WIDTH = Resolution.HIGH.width();

    private static final int HEIGHT = Resolution.HIGH.height();
    private static final int TICKS_PER_SECOND = 100;

    /** Browsers stretch a shorter delay to a tenth of a second, so a picture that lasts less gives way to the next. */
    private static final int MIN_DELAY = 2;

    private static final Rect ONE_PIXEL = new Rect(0, 0, 1, 1);
    private static final int NO_COLOUR = -1;

    private final GifWriter gif;

    /** What the images written so far leave on the screen. */
    private final int[] written = new int[WIDTH * HEIGHT];

    /** The latest picture, which waits until it is known how long it lasts. */
    private @Nullable Frame waiting;

    private long cycles;
    private long ticksWritten;

    Animation(IntConsumer out) {
        gif = new GifWriter(out, WIDTH, HEIGHT);
        Arrays.fill(written, NO_COLOUR);
    }

    void add(Frame frame, long frameCycles) {
        if (waiting != null && ticksOwed() >= MIN_DELAY && !Arrays.equals(waiting.pixels(), frame.pixels())) {
            write(waiting, ticksOwed());
        }
        waiting = frame;
        cycles += frameCycles;
    }

    /** A GIF needs an image, so a run of no frames gives a black one. */
    void finish() {
        write(
                waiting != null ? waiting : new Frame(Resolution.HIGH, new int[WIDTH * HEIGHT]),
                Math.max(ticksOwed(), MIN_DELAY));
        gif.finish();
    }

    /** Counted from the start, so that rounding never adds up. */
    private long ticksOwed() {
        return (cycles * TICKS_PER_SECOND + Board.CPU_HZ / 2) / Board.CPU_HZ - ticksWritten;
    }

    private void write(Frame frame, long ticks) {
        Rect part = paint(frame);
        ticksWritten += ticks;
        for (long left = ticks; left > 0; ) {
            int delay = left <= GifWriter.MAX_DELAY ? (int) left : GifWriter.MAX_DELAY - MIN_DELAY;
            gif.image(written, part, delay);
            part = ONE_PIXEL;
            left -= delay;
        }
    }

    /** Returns the part that has changed, which is never empty. */
    private Rect paint(Frame frame) {
        int[] pixels = frame.pixels();
        int across = WIDTH / frame.width();
        int down = HEIGHT / frame.height();
        int left = WIDTH;
        int right = -1;
        int top = HEIGHT;
        int bottom = -1;
        for (int y = 0; y < HEIGHT; y++) {
            int row = y / down * frame.width();
            for (int x = 0; x < WIDTH; x++) {
                int rgb = pixels[row + x / across];
                if (written[y * WIDTH + x] != rgb) {
                    written[y * WIDTH + x] = rgb;
                    left = Math.min(left, x);
                    right = Math.max(right, x);
                    top = Math.min(top, y);
                    bottom = y;
                }
            }
        }
        return bottom < 0 ? ONE_PIXEL : Rect.ofCorners(left, top, right, bottom);
    }
}
