package facet.automation;

import facet.disk.FloppyDisk;
import facet.hardware.sound.SampleSink;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the program around a machine supplies. Start from {@link #headless}.
 *
 * @param notices takes what the user should be told but is no failure
 * @param defaultDisk makes the disk for drive A when no media are given
 * @param frameListener without one, no frame is drawn unless a step needs it
 * @param audio gets each frame's sound before the frame listener gets its picture
 * @param goesOn is asked after each frame, and ends the run with a {@link RunStoppedException} by saying no
 */
public record Host(
        Consumer<String> notices,
        @Nullable Supplier<FloppyDisk> defaultDisk,
        @Nullable FrameListener frameListener,
        @Nullable SampleSink audio,
        BooleanSupplier goesOn) {

    /** No display and no default disk; notices go to standard error. */
    public static Host headless() {
        return new Host(System.err::println, null, null, null, () -> true);
    }

    public Host withNotices(Consumer<String> lines) {
        return new Host(lines, defaultDisk, frameListener, audio, goesOn);
    }

    public Host withDefaultDisk(Supplier<FloppyDisk> disk) {
        return new Host(notices, disk, frameListener, audio, goesOn);
    }

    public Host withFrameListener(FrameListener listener) {
        return new Host(notices, defaultDisk, listener, audio, goesOn);
    }

    public Host withAudio(SampleSink sink) {
        return new Host(notices, defaultDisk, frameListener, sink, goesOn);
    }

    public Host goingOnWhile(BooleanSupplier condition) {
        return new Host(notices, defaultDisk, frameListener, audio, condition);
    }
}
