package facet.automation;

import facet.automation.media.MediaUse;
import facet.disk.FloppyDisk;
import facet.hardware.sound.SampleSink;
import facet.text.Printable;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the program around a machine supplies.
 *
 * @param notices takes what the user should be told but is no failure
 * @param defaultDisk makes the disk for drive A when no media are given
 * @param frameListener without one, no frame is drawn unless a step needs it
 * @param audio gets each frame's sound before the frame listener gets its picture
 * @param goesOn is asked after each frame, and ends the run by saying no
 */
public record Host(
        Consumer<String> notices,
        @Nullable Supplier<FloppyDisk> defaultDisk,
        @Nullable FrameListener frameListener,
        @Nullable SampleSink audio,
        MediaUse use,
        BooleanSupplier goesOn) {

    /** No display and no default disk; notices go to standard error. */
    public static Host headless() {
        return new Host(System.err::println, null, null, null, MediaUse.TEST, () -> true);
    }

    public Host withNotices(Consumer<String> lines) {
        return new Host(lines, defaultDisk, frameListener, audio, use, goesOn);
    }

    public Host withDefaultDisk(Supplier<FloppyDisk> disk) {
        return new Host(notices, disk, frameListener, audio, use, goesOn);
    }

    public Host withFrameListener(FrameListener listener) {
        return new Host(notices, defaultDisk, listener, audio, use, goesOn);
    }

    public Host withAudio(SampleSink sink) {
        return new Host(notices, defaultDisk, frameListener, sink, use, goesOn);
    }

    public Host withUse(MediaUse wanted) {
        return new Host(notices, defaultDisk, frameListener, audio, wanted, goesOn);
    }

    public Host goingOnWhile(BooleanSupplier condition) {
        return new Host(notices, defaultDisk, frameListener, audio, use, condition);
    }

    /** Whether a guest's crash is only a notice, as on a real ST, and not the end of the run. */
    boolean outlivesCrashes() {
        return use == MediaUse.WINDOW;
    }

    void notice(String line) {
        notices.accept(Printable.of(line));
    }

    /** A notice about steps, which means nothing to a person who gives them by hand. */
    void scriptNotice(String line) {
        if (!(frameListener instanceof Operator)) {
            notice(line);
        }
    }

    boolean isImpatient() {
        return frameListener instanceof Operator operator && operator.isImpatient();
    }
}
