package facet.automation.locate;

import facet.gem.aes.window.WindowView;
import facet.gem.geometry.Rect;
import facet.hardware.video.Resolution;
import facet.tos.window.FrameLayout;
import facet.tos.window.Gadget;
import facet.tos.window.Metrics;
import java.util.Locale;

/** The parts of a window's frame that can be clicked or dragged. */
public enum WindowGadget {
    CLOSE(Gadget.CLOSER),
    FULL(Gadget.FULLER),
    MOVE(Gadget.MOVER),
    SIZE(Gadget.SIZER),
    UP(Gadget.UPARROW),
    DOWN(Gadget.DNARROW),
    LEFT(Gadget.LFARROW),
    RIGHT(Gadget.RTARROW);

    private final Gadget gadget;

    WindowGadget(Gadget gadget) {
        this.gadget = gadget;
    }

    /** Empty if the window lacks it. */
    public Rect areaOn(WindowView window, Resolution resolution) {
        return FrameLayout.of(window, Metrics.of(resolution)).area(gadget);
    }

    /** As scripts spell it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
