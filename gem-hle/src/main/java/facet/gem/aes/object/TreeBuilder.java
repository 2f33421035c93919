package facet.gem.aes.object;

import facet.gem.art.Bitmap;
import facet.gem.art.Icon;
import facet.gem.geometry.Rect;
import facet.gem.memory.GuestStrings;
import facet.hardware.memory.Memory;

/** Builds the system's own object trees in an area of guest RAM: objects from its bottom, their data from its top. */
public final class TreeBuilder {
    private static final int BLACK_ON_WHITE = 0x1000;
    private static final int LABEL_HEIGHT = 8;

    private final Memory memory;
    private int objectsEnd;
    private int dataStart;

    public TreeBuilder(Memory memory, int start, int end) {
        this.memory = memory;
        objectsEnd = start;
        dataStart = end;
    }

    /** Begins a tree. The one before it can take no more objects. */
    public GemObject root(ObjectType type, int spec, Rect placement) {
        return create(objectsEnd, type, spec, placement);
    }

    public GemObject add(GemObject parent, ObjectType type, int spec, Rect placement) {
        GemObject child = create(parent.tree(), type, spec, placement);
        parent.append(child);
        return child;
    }

    public GemObject add(GemObject parent, ObjectType type, String text, Rect placement) {
        return add(parent, type, string(text), placement);
    }

    /** The picture is centred at the top of {@code placement}, with the label under it. A letter of 0 is none. */
    public GemObject add(GemObject parent, Icon icon, char letter, String label, Rect placement) {
        Bitmap picture = icon.data();
        int block = reserve(IconBlock.BYTES);
        memory.writeLong(block, bitmap(icon.mask()));
        memory.writeLong(block + Integer.BYTES, bitmap(picture));
        memory.writeLong(block + 2 * Integer.BYTES, string(label));
        int[] lettering = {BLACK_ON_WHITE | letter, Icon.DRIVE_LETTER.x(), Icon.DRIVE_LETTER.y()};
        int[] imageArea = {(placement.width() - picture.width()) / 2, 0, picture.width(), picture.height()};
        int[] labelArea = {0, picture.height(), placement.width(), LABEL_HEIGHT};
        int field = block + 3 * Integer.BYTES;
        for (int[] words : new int[][] {lettering, imageArea, labelArea}) {
            memory.writeWords(field, words);
            field += words.length * Short.BYTES;
        }
        return add(parent, ObjectType.ICON, block, placement);
    }

    private GemObject create(int tree, ObjectType type, int spec, Rect placement) {
        GemObject object = new GemObject(memory, tree, (objectsEnd - tree) / GemObject.BYTES);
        objectsEnd += GemObject.BYTES;
        requireRoom();
        object.initialise(type, spec, placement);
        object.set(ObjectFlag.LASTOB, true);
        if (object.index() > 0) {
            object.at(object.index() - 1).set(ObjectFlag.LASTOB, false);
        }
        return object;
    }

    private int string(String text) {
        int address = reserve(text.length() + 1);
        GuestStrings.write(memory, address, text);
        return address;
    }

    private int bitmap(Bitmap bitmap) {
        int columns = bitmap.width() / Short.SIZE;
        int[] words = new int[columns * bitmap.height()];
        for (int i = 0; i < words.length; i++) {
            words[i] = bitmap.word(i % columns, i / columns);
        }
        int address = reserve(words.length * Short.BYTES);
        memory.writeWords(address, words);
        return address;
    }

    private int reserve(int bytes) {
        dataStart = dataStart - bytes & ~1;
        requireRoom();
        return dataStart;
    }

    private void requireRoom() {
        if (objectsEnd > dataStart) {
            throw new IllegalStateException("the system's object trees have outgrown their area");
        }
    }
}
