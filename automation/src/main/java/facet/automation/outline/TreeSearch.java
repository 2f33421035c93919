package facet.automation.outline;

import facet.gem.aes.object.GemObject;
import facet.gem.memory.SystemVariables;
import facet.hardware.memory.Memory;
import facet.m68k.BusError;
import java.util.ArrayList;
import java.util.List;

/** Finds object trees by their shape, because a system shows its own alerts, selector and desktop without a trap. */
public final class TreeSearch {
    private static final int NIL = 0xFFFF;
    private static final int OB_HEAD = 2;
    private static final int OB_TAIL = 4;
    private static final int OBJECT_BYTES = 24;
    private static final int FIRST_FREE_ADDRESS = 0x800;
    private static final int MOST_RAM = 4 << 20;

    private TreeSearch() {}

    /** The root of each tree in RAM that has children, whether or not it is in use. */
    public static List<GemObject> roots(Memory memory) {
        List<GemObject> roots = new ArrayList<>();
        int top = Math.min(memory.readLong(SystemVariables.PHYSTOP), MOST_RAM) - OBJECT_BYTES;
        for (int address = FIRST_FREE_ADDRESS; address < top; address += Short.BYTES) {
            if (isRoot(memory, address)) {
                roots.add(GemObject.root(memory, address));
            }
        }
        return roots;
    }

    /** A root has no next object, and its last child leads back to it. */
    private static boolean isRoot(Memory memory, int address) {
        try {
            if (memory.readWord(address) != NIL || !isChild(memory.readWord(address + OB_HEAD))) {
                return false;
            }
            int tail = memory.readWord(address + OB_TAIL);
            return isChild(tail)
                    && memory.readWord(address + tail * OBJECT_BYTES) == 0
                    && GemObject.root(memory, address).type() != null;
        } catch (BusError beyondRam) {
            return false;
        }
    }

    private static boolean isChild(int index) {
        return index > 0 && index < GemObject.MAX_OBJECTS;
    }
}
