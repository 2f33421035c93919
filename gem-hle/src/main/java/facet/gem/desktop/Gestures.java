package facet.gem.desktop;

import facet.gem.aes.event.Click;
import facet.gem.desktop.view.Background;
import facet.gem.desktop.view.DesktopView;
import facet.gem.desktop.view.FolderWindow;
import facet.gem.desktop.view.Item;
import facet.gem.desktop.view.Pane;
import facet.gem.desktop.view.PlacedItem;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a press on the desktop or in one of its windows means, and what comes of it once it has been dragged. */
record Gestures(DesktopParts parts) {
    private static final int SHIFT_KEYS = 3;
    private static final int CONTROL_KEY = 4;

    void begin(Click click) {
        DesktopView desk = parts.desk();
        Pane pane = desk.paneAt(click.place()).orElse(null);
        if (pane == null) {
            return;
        }
        Item item = pane.at(click.place()).map(PlacedItem::item).orElse(null);
        if (item == null) {
            desk.select(pane, kept(pane));
            parts.kernel().start(new DragTracking(parts, click.place()));
        } else if (click.count() > 1) {
            desk.select(pane, List.of(item));
            new Opener(parts).open(item);
        } else if (isDown(SHIFT_KEYS)) {
            List<Item> items = kept(pane);
            if (!items.remove(item)) {
                items.add(item);
            }
            desk.select(pane, items);
        } else {
            if (!desk.isSelected(pane, item)) {
                desk.select(pane, List.of(item));
            }
            parts.kernel().start(new DragTracking(parts, click.place()));
        }
    }

    /** The outlines that show a drag: the selected items, or a rubber band. */
    List<Rect> outlines(Pane pane, Point from, Point to) {
        if (pane.at(from).isEmpty()) {
            return List.of(band(pane, from, to));
        }
        return selected(pane).stream()
                .map(shown -> shown.bounds().translate(to.minus(from)))
                .toList();
    }

    /** The button has come up where it went down. */
    void click(Pane pane, Point place) {
        pane.at(place).ifPresent(shown -> parts.desk().select(pane, List.of(shown.item())));
    }

    void release(Pane pane, Point from, Point to) {
        if (pane.at(from).isPresent()) {
            parts.desk().paneAt(to).ifPresent(target -> drop(pane, target, from, to));
            return;
        }
        Rect band = band(pane, from, to);
        Stream<Item> caught =
                pane.shown().stream().filter(shown -> shown.touches(band)).map(PlacedItem::item);
        parts.desk()
                .select(
                        pane,
                        Stream.concat(kept(pane).stream(), caught).distinct().toList());
    }

    private void drop(Pane source, Pane target, Point from, Point to) {
        DesktopView desk = parts.desk();
        Optional<Item> under = target.at(to).map(PlacedItem::item).filter(item -> !desk.isSelected(target, item));
        if (under.isPresent() && under.get().isTrash()) {
            Transfer.begin(parts, TransferQueue.Job.DELETE, Item.TRASH);
            return;
        }
        Optional<Item> folder = under.filter(Item::isFolder)
                .or(() -> target instanceof FolderWindow window && !target.equals(source)
                        ? Optional.of(window.folder())
                        : Optional.empty());
        if (folder.isPresent()) {
            Transfer.begin(parts, isDown(CONTROL_KEY) ? TransferQueue.Job.MOVE : TransferQueue.Job.COPY, folder.get());
        } else if (source instanceof Background background && target.equals(source)) {
            for (PlacedItem shown : selected(source)) {
                background.move(shown.item(), shown.bounds().origin().plus(to.minus(from)));
            }
        }
    }

    private static Rect band(Pane pane, Point from, Point to) {
        return Rect.ofCorners(from, to).intersect(pane.area());
    }

    /** What stays of the selection: with Shift, all that is in the same pane. */
    private List<Item> kept(Pane pane) {
        return parts.desk().selection().stream()
                .filter(item -> isDown(SHIFT_KEYS) && parts.desk().isSelected(pane, item))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private List<PlacedItem> selected(Pane pane) {
        return pane.shown().stream()
                .filter(shown -> parts.desk().isSelected(pane, shown.item()))
                .toList();
    }

    private boolean isDown(int keys) {
        return (parts.aes().input().modifiers() & keys) != 0;
    }
}
