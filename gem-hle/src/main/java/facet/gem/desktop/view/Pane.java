package facet.gem.desktop.view;

import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** A place that shows items: the desktop's background, or a window. */
public interface Pane {
    /** Where its items may be. */
    Rect area();

    /** Those that are not scrolled out of sight. */
    List<PlacedItem> shown();

    /** Draws what is not covered of {@code part}. */
    void draw(Rect part, Predicate<Item> selected);

    default Optional<PlacedItem> at(Point place) {
        Rect pixel = Rect.at(place, 1, 1);
        return shown().stream().filter(each -> each.touches(pixel)).findFirst();
    }
}
