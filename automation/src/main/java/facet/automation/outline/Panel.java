package facet.automation.outline;

import facet.gem.geometry.Rect;
import java.util.List;

/**
 * An object tree that is on the screen: a dialog, an alert, a tool box or the desktop.
 *
 * @param tree its address
 */
public record Panel(int tree, Kind kind, Rect bounds, List<Element> elements) {
    /** What it is for. */
    public enum Kind {
        /** It is outlined, or has a button that ends it. */
        DIALOG,
        /** It is the background, and may hold what the desktop's windows show. */
        DESKTOP,
        PANEL
    }

    public Panel {
        elements = List.copyOf(elements);
    }
}
