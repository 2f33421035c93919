package facet.tos.object;

import facet.hardware.bus.Memory;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An object tree in the shape of a menu. The root has two children: the bar, whose one child holds the titles, and a
 * box that holds one drop-down for each title.
 */
public record MenuTree(Memory memory, int tree) {
    private static final int THE_BAR = 1;
    private static final int THE_ACTIVE = 2;

    public List<GemObject> titles() {
        return titleArea().children();
    }

    /** The entries under the title at that place in {@link #titles}. */
    public List<GemObject> entries(int title) {
        GemObject dropDown = dropDown(title);
        return dropDown == null ? List.of() : dropDown.children();
    }

    public GemObject object(int index) {
        return new GemObject(memory, tree, index);
    }

    public GemObject bar() {
        return object(THE_BAR);
    }

    public GemObject titleArea() {
        return object(THE_ACTIVE);
    }

    public @Nullable GemObject dropDown(int title) {
        List<GemObject> parts = GemObject.root(memory, tree).children();
        List<GemObject> dropDowns =
                parts.isEmpty() ? parts : parts.get(parts.size() - 1).children();
        return title >= 0 && title < dropDowns.size() ? dropDowns.get(title) : null;
    }
}
