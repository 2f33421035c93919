package facet.automation.outline;

import facet.gem.aes.menu.MenuTree;
import facet.gem.aes.object.GemObject;
import facet.gem.aes.object.ObjectFlag;
import facet.gem.aes.object.ObjectState;
import facet.gem.geometry.Rect;
import facet.m68k.BusError;
import java.util.ArrayList;
import java.util.List;

/** One title of the menu bar, and the entries that drop from it. */
public record Menu(String title, boolean enabled, boolean selected, List<Entry> entries) {
    /** One line of a menu, and where it is when the menu is down. */
    public record Entry(String text, boolean enabled, boolean checked, Rect bounds) {}

    public Menu {
        entries = List.copyOf(entries);
    }

    /** None if the tree is damaged. Separators are left out. */
    static List<Menu> allOf(MenuTree tree) {
        List<Menu> menus = new ArrayList<>();
        try {
            for (GemObject title : tree.titles()) {
                List<Entry> entries = tree.entries(menus.size()).stream()
                        .filter(entry -> !entry.has(ObjectFlag.HIDETREE))
                        .map(entry -> new Entry(
                                entry.label().strip(),
                                isEnabled(entry),
                                entry.has(ObjectState.CHECKED),
                                entry.bounds()))
                        .filter(entry -> !entry.text().chars().allMatch(character -> character == '-'))
                        .toList();
                menus.add(new Menu(title.label().strip(), isEnabled(title), title.has(ObjectState.SELECTED), entries));
            }
        } catch (BusError wildPointer) {
            menus.clear();
        }
        return menus;
    }

    private static boolean isEnabled(GemObject object) {
        return !object.has(ObjectState.DISABLED);
    }
}
