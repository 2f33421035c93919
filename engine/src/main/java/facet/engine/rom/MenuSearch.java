package facet.engine.rom;

import facet.engine.system.TreeSearch;
import facet.gem.aes.object.ObjectType;
import facet.hardware.bus.Memory;
import facet.m68k.BusError;
import facet.tos.object.GemObject;
import facet.tos.object.MenuTree;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a menu by its shape. Atari's desktops are linked with the AES, and install theirs without a trap. */
final class MenuSearch {
    private MenuSearch() {}

    /** The first tree in RAM that has a menu's shape, and whose titles are laid out in pixels. */
    static @Nullable MenuTree find(Memory memory) {
        return TreeSearch.roots(memory).stream()
                .filter(root -> root.type() == ObjectType.IBOX)
                .map(root -> new MenuTree(memory, root.tree()))
                .filter(MenuSearch::isLaidOut)
                .findFirst()
                .orElse(null);
    }

    private static boolean isLaidOut(MenuTree menu) {
        try {
            List<GemObject> titles = menu.titles();
            return !titles.isEmpty()
                    && titles.stream().allMatch(MenuSearch::isPlacedTitle)
                    && !menu.entries(0).isEmpty();
        } catch (BusError wildPointer) {
            return false;
        }
    }

    /** A resource that has not been fixed up is still measured in characters. */
    private static boolean isPlacedTitle(GemObject title) {
        return title.type() == ObjectType.TITLE
                && title.placement().width() > 2 * title.label().length()
                && title.placement().height() < Byte.MAX_VALUE;
    }
}
