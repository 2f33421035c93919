package facet.gem.aes.window;

import facet.gem.aes.screen.Metrics;
import facet.gem.geometry.Rect;

/**
 * An open window as someone looking at the screen would describe it.
 *
 * @param kind wind_create's set of gadgets
 */
public record WindowView(String title, Rect bounds, Rect workArea, int kind) {
    public static WindowView of(String title, Rect bounds, int kind, Metrics metrics) {
        return new WindowView(title, bounds, new FrameLayout(metrics, kind, bounds).workArea(), kind);
    }

    /** Empty if the window lacks that gadget. */
    public Rect area(Gadget gadget, Metrics metrics) {
        return new FrameLayout(metrics, kind, bounds).area(gadget);
    }
}
