package facet.automation.outline;

import facet.gem.geometry.Rect;
import java.util.List;

/** One title of the menu bar, and the entries that drop from it. */
public record Menu(String title, boolean enabled, boolean selected, List<Entry> entries) {
    /** One line of a menu, and where it is when the menu is down. */
    public record Entry(String text, boolean enabled, boolean checked, Rect bounds) {}

    public Menu {
        entries = List.copyOf(entries);
    }
}
