package facet.gem.aes.object;

import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.gem.memory.GuestStrings;
import facet.hardware.memory.Memory;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One OBJECT of the tree at address {@code tree}. Every walk is bounded, because the links are the guest's. */
public record GemObject(Memory memory, int tree, int index) {
    static final int BYTES = 24;

    /** More than a resource file, with its 16-bit offsets, can hold. */
    static final int MAX_OBJECTS = 3000;

    /** MAX_DEPTH in the AES's bindings. */
    public static final int MAX_DEPTH = 8;

    private static final int NIL = -1;
    private static final int OB_NEXT = 0;
    private static final int OB_HEAD = 2;
    private static final int OB_TAIL = 4;
    private static final int OB_TYPE = 6;
    private static final int OB_FLAGS = 8;
    private static final int OB_STATE = 10;
    private static final int OB_SPEC = 12;
    private static final int OB_X = 16;
    private static final int OB_Y = 18;
    private static final int OB_WIDTH = 20;
    private static final int OB_HEIGHT = 22;

    public static GemObject root(Memory memory, int tree) {
        return new GemObject(memory, tree, 0);
    }

    /** Another object of the same tree. */
    public GemObject at(int otherIndex) {
        return new GemObject(memory, tree, otherIndex);
    }

    public @Nullable ObjectType type() {
        return ObjectType.of(word(OB_TYPE));
    }

    public boolean has(ObjectFlag flag) {
        return (word(OB_FLAGS) & flag.mask()) != 0;
    }

    public boolean has(ObjectState state) {
        return (word(OB_STATE) & state.mask()) != 0;
    }

    public GemObject set(ObjectFlag flag, boolean on) {
        return setBits(OB_FLAGS, flag.mask(), on);
    }

    public GemObject set(ObjectState state, boolean on) {
        return setBits(OB_STATE, state.mask(), on);
    }

    public int spec() {
        int spec = memory.readLong(address(OB_SPEC));
        return has(ObjectFlag.INDIRECT) ? memory.readLong(spec) : spec;
    }

    public void setSpec(int spec) {
        memory.writeLong(address(OB_SPEC), spec);
    }

    /** The text that it shows, or "" if it shows none. */
    public String label() {
        ObjectType type = type();
        if (type == null) {
            return "";
        }
        return switch (type) {
            case STRING, TITLE, BUTTON -> GuestStrings.read(memory, spec());
            // te_ptext is the first field of a TEDINFO.
            case TEXT, BOXTEXT, FTEXT, FBOXTEXT -> GuestStrings.read(memory, memory.readLong(spec()));
            case ICON -> new IconBlock(memory, spec()).label();
            case BOX, IBOX, BOXCHAR, IMAGE, USERDEF -> "";
        };
    }

    /** Its place relative to its parent. */
    public Rect placement() {
        return new Rect(word(OB_X), word(OB_Y), word(OB_WIDTH), word(OB_HEIGHT));
    }

    public void place(Rect placement) {
        setWord(OB_X, placement.x());
        setWord(OB_Y, placement.y());
        setWord(OB_WIDTH, placement.width());
        setWord(OB_HEIGHT, placement.height());
    }

    /** Its place on the screen. */
    public Rect bounds() {
        Rect bounds = placement();
        GemObject ancestor = parent();
        for (int depth = 0; ancestor != null && depth < MAX_DEPTH; depth++) {
            bounds = bounds.translate(ancestor.word(OB_X), ancestor.word(OB_Y));
            ancestor = ancestor.parent();
        }
        return bounds;
    }

    public List<GemObject> children() {
        List<GemObject> children = new ArrayList<>();
        int next = word(OB_HEAD);
        while (next > 0 && next != index && children.size() < MAX_OBJECTS) {
            GemObject child = at(next);
            children.add(child);
            next = child.word(OB_NEXT);
        }
        return children;
    }

    /** The last child's ob_next leads to the parent, whose ob_tail leads back. */
    public @Nullable GemObject parent() {
        GemObject object = this;
        for (int steps = 0; object.index != 0 && steps < MAX_OBJECTS; steps++) {
            GemObject next = at(object.word(OB_NEXT));
            if (next.index < 0) {
                return null;
            }
            if (next.word(OB_TAIL) == object.index) {
                return next;
            }
            object = next;
        }
        return null;
    }

    /** The deepest visible object at {@code point}: this one, a descendant, or none. Later children lie on top. */
    public @Nullable GemObject find(Point point) {
        if (has(ObjectFlag.HIDETREE) || !bounds().contains(point)) {
            return null;
        }
        GemObject found = this;
        for (int depth = 0; depth < MAX_DEPTH; depth++) {
            GemObject parent = found;
            Point origin = parent.bounds().origin();
            for (GemObject child : parent.children()) {
                Rect bounds = child.placement().translate(origin.x(), origin.y());
                if (!child.has(ObjectFlag.HIDETREE) && bounds.contains(point)) {
                    found = child;
                }
            }
        }
        return found;
    }

    /** Makes it a childless, unlinked object with no flags or state. */
    void initialise(ObjectType type, int spec, Rect placement) {
        memory.clear(address(0), BYTES);
        setWord(OB_NEXT, NIL);
        removeChildren();
        setWord(OB_TYPE, type.code());
        setSpec(spec);
        place(placement);
    }

    public void append(GemObject child) {
        int last = word(OB_TAIL);
        if (last == NIL) {
            setWord(OB_HEAD, child.index);
        } else {
            at(last).setWord(OB_NEXT, child.index);
        }
        setWord(OB_TAIL, child.index);
        child.setWord(OB_NEXT, index);
    }

    public void removeChildren() {
        setWord(OB_HEAD, NIL);
        setWord(OB_TAIL, NIL);
    }

    private GemObject setBits(int field, int mask, boolean on) {
        setWord(field, on ? word(field) | mask : word(field) & ~mask);
        return this;
    }

    private int word(int field) {
        return memory.readShort(address(field));
    }

    private void setWord(int field, int value) {
        memory.writeWord(address(field), value & 0xFFFF);
    }

    private int address(int field) {
        return tree + index * BYTES + field;
    }
}
