package facet.gem.desktop;

import facet.gem.desktop.settings.Preferences;
import facet.gem.desktop.settings.SortOrder;
import facet.gem.desktop.view.DesktopView;
import facet.gem.desktop.view.Item;
import java.util.List;

/** The desktop's own menu entries. */
enum MenuEntry {
    ABOUT("Desktop Info..."),
    OPEN("Open"),
    SHOW_INFO("Show Info..."),
    NEW_FOLDER("New Folder..."),
    CLOSE("Close"),
    CLOSE_WINDOW("Close Window"),
    FORMAT("Format..."),
    SHOW_AS_ICONS("Show as Icons"),
    SHOW_AS_TEXT("Show as Text"),
    SORT_BY_NAME("Sort by Name"),
    SORT_BY_DATE("Sort by Date"),
    SORT_BY_SIZE("Sort by Size"),
    SORT_BY_TYPE("Sort by Type"),
    SET_PREFERENCES("Set Preferences"),
    SAVE_DESKTOP("Save Desktop");

    final String label;

    MenuEntry(String label) {
        this.label = label;
    }

    boolean isEnabled(DesktopView desk) {
        List<Item> selection = desk.selection();
        return switch (this) {
            case OPEN, SHOW_INFO -> selection.size() == 1;
            case NEW_FOLDER, CLOSE, CLOSE_WINDOW -> desk.topWindow().isPresent();
            case FORMAT -> selection.equals(List.of(Item.drive('A'))) || selection.equals(List.of(Item.drive('B')));
            default -> true;
        };
    }

    /** The preferences once it has been chosen; the same for an entry that is not about the view. */
    Preferences applyTo(Preferences now) {
        return switch (this) {
            case SHOW_AS_ICONS, SHOW_AS_TEXT -> now.showingIcons(this == SHOW_AS_ICONS);
            case SORT_BY_NAME -> now.sortingBy(SortOrder.NAME);
            case SORT_BY_DATE -> now.sortingBy(SortOrder.DATE);
            case SORT_BY_SIZE -> now.sortingBy(SortOrder.SIZE);
            case SORT_BY_TYPE -> now.sortingBy(SortOrder.TYPE);
            default -> now;
        };
    }

    boolean isChecked(Preferences now) {
        return compareTo(SHOW_AS_ICONS) >= 0
                && compareTo(SORT_BY_TYPE) <= 0
                && applyTo(now).equals(now);
    }
}
