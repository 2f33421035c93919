package facet.gem.desktop.view;

import facet.gem.aes.wind.ScrollRange;
import facet.gem.geometry.Rect;
import facet.tos.window.Metrics;
import java.util.List;
import java.util.stream.IntStream;

/** How items fill a window's work area: icons in as many columns as fit, or one line of text each. */
record FolderLayout(Rect work, Metrics metrics, boolean icons, int count) {
    static final int LINE_LENGTH = 44;

    private static final int ICON_COLUMN = PlacedItem.ICON_WIDTH + 2;
    private static final int ICON_ROW = PlacedItem.ICON_HEIGHT + 4;
    private static final int TOP_MARGIN = 2;

    /** Down, it scrolls by rows. */
    ScrollRange down() {
        return new ScrollRange(
                (count + perRow() - 1) / perRow(), Math.max((work.height() - TOP_MARGIN) / rowHeight(), 1));
    }

    /** Across, it scrolls by characters. */
    ScrollRange across() {
        return new ScrollRange(icons ? 0 : LINE_LENGTH, Math.max(work.width() / metrics.cellWidth(), 1));
    }

    /** Also those of a row that shows only in part. */
    List<PlacedItem> show(List<Item> items, int firstColumn, int firstRow) {
        int first = firstRow * perRow();
        return IntStream.range(0, Math.min(count - first, (down().visible() + 1) * perRow()))
                .mapToObj(index -> show(items.get(first + index), index, firstColumn))
                .toList();
    }

    private PlacedItem show(Item item, int index, int firstColumn) {
        int y = work.y() + TOP_MARGIN + index / perRow() * rowHeight();
        return icons
                ? PlacedItem.icon(item, work.x() + 1 + index % perRow() * ICON_COLUMN, y)
                : new PlacedItem(
                        item,
                        Rect.EMPTY,
                        metrics.cells(-firstColumn, 0, LINE_LENGTH, 1).translate(work.x(), y));
    }

    private int perRow() {
        return icons ? Math.max(work.width() / ICON_COLUMN, 1) : 1;
    }

    private int rowHeight() {
        return icons ? ICON_ROW : metrics.cellHeight() + 1;
    }
}
