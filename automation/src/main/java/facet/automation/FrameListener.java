package facet.automation;

import facet.hardware.video.Frame;

/** Sees every frame, on the thread that runs the machine, which waits for it. So it also sets the pace. */
@FunctionalInterface
public interface FrameListener {
    /** Returns false to end the run. */
    boolean show(Frame frame);
}
