package facet.launcher.window;

import facet.hardware.video.Frame;
import facet.hardware.video.Resolution;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Has a word for a picture that has stayed all of one colour. */
final class BlankWatch {
    static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(3);

    static final List<String> IN_REPLAY = List.of("The ST's screen is blank.");

    /** A program that has hung shows the same for long, so a look now and then will do. */
    private static final long LOOK_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private boolean blank;
    private long blankSince;
    private long nextLook = Long.MIN_VALUE;

    /** Lines for the status bar, or none. */
    List<String> wordOn(Frame frame, long nanos) {
        if (nanos >= nextLook) {
            nextLook = nanos + LOOK_NANOS;
            blankSince = blank ? blankSince : nanos;
            blank = isBlank(frame);
        }
        if (!blank || nanos - blankSince < PATIENCE_NANOS) {
            return List.of();
        }
        return List.of(
                "The ST's screen is blank. It may be loading, want a key,",
                frame.resolution() == Resolution.HIGH
                        ? "or need a colour monitor, which F12, R, L gives it."
                        : "or need another machine, which F12, R gives it.");
    }

    /** The border may be of another colour. */
    private static boolean isBlank(Frame frame) {
        int[] pixels = frame.wholePixels();
        int first = frame.rgb(0, 0);
        for (int y = 0; y < frame.height(); y++) {
            int start = (frame.top() + y) * frame.wholeWidth() + frame.left();
            for (int x = 0; x < frame.width(); x++) {
                if (pixels[start + x] != first) {
                    return false;
                }
            }
        }
        return true;
    }
}
