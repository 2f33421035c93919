package facet.hardware.shifter;

import facet.hardware.glue.FrameTiming;
import facet.hardware.video.Frame;
import facet.hardware.video.Monitor;
import org.jspecify.annotations.Nullable;

/** Turns recordings into frames. While the picture stands still it hands out the same one: drawing is the main cost. */
final class Camera {
    private final Monitor monitor;
    private final boolean ste;

    private Recording present = new Recording();
    private Recording last = new Recording();
    private @Nullable Frame lastFrame;

    Camera(Monitor monitor, boolean ste) {
        this.monitor = monitor;
        this.ste = ste;
    }

    Recording begin(FrameTiming timing, Shifter shifter) {
        present.begin(timing, shifter);
        return present;
    }

    Frame finish() {
        if (lastFrame == null || !present.isSameAs(last)) {
            lastFrame = new Painter(present, monitor, ste).paint();
            Recording spare = last;
            last = present;
            present = spare;
        }
        return lastFrame;
    }
}
