package facet.automation.rom;

import facet.gem.aes.menu.MenuTree;
import facet.gem.aes.object.GemObject;
import facet.gem.aes.object.ObjectType;
import facet.gem.memory.SystemVariables;
import facet.hardware.memory.Memory;
import facet.m68k.BusError;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a menu by its shape. Atari's desktops are linked with the AES, and install theirs without a trap. */
final class MenuSearch {
    /** A menu's root has no next object, and its first child is object 1. */
    private static final int ROOT_LINKS = 0xFFFF_0001;

    private static final int FIRST_FREE_ADDRESS = 0x800;
    private static final int MOST_RAM = 4 << 20;

    private MenuSearch() {}

    /** The first tree in RAM that has a menu's shape, and whose titles are laid out in pixels. */
    static @Nullable MenuTree find(Memory memory) {
        int top = Math.min(memory.readLong(SystemVariables.PHYSTOP), MOST_RAM) - Integer.BYTES;
        for (int address = FIRST_FREE_ADDRESS; address < top; address += Short.BYTES) {
            if (memory.readLong(address) == ROOT_LINKS && isMenu(memory, address)) {
                return new MenuTree(memory, address);
            }
        }
        return null;
    }

    private static boolean isMenu(Memory memory, int tree) {
        try {
            if (GemObject.root(memory, tree).type() != ObjectType.IBOX) {
                return false;
            }
            MenuTree menu = new MenuTree(memory, tree);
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
