package facet.gem.aes.objc;

import facet.gem.aes.object.ObjectFlag;
import facet.gem.aes.object.ObjectType;
import facet.gem.aes.screen.Screen;
import facet.gem.art.Bitmap;
import facet.gem.art.Icon;
import facet.gem.geometry.Rect;
import facet.hardware.bus.Memory;
import facet.tos.memory.GuestStrings;
import facet.tos.object.GemObject;
import facet.tos.object.IconBlock;
import facet.tos.object.ImageBlock;
import facet.tos.object.TedInfo;
import facet.tos.object.Template;

/** Builds the system's own object trees in an area of guest RAM: objects from its bottom, their data from its top. */
public final class TreeBuilder {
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

    /** A button that ends its form. */
    public GemObject addButton(GemObject parent, String text, Rect placement) {
        return add(parent, ObjectType.BUTTON, text, placement)
                .set(ObjectFlag.SELECTABLE, true)
                .set(ObjectFlag.EXIT, true);
    }

    /** A G_TEXT or G_BOXTEXT, whose {@link TedInfo} has room for {@code capacity} characters. */
    public GemObject addText(GemObject parent, ObjectType type, String text, int capacity, Rect placement) {
        GemObject object = add(parent, type, tedInfo(Math.max(capacity, text.length()), "", ""), placement);
        object.tedInfo().setText(text);
        return object;
    }

    /** An empty G_FTEXT or G_FBOXTEXT, which is editable unless {@code validation} is empty. */
    public GemObject addField(GemObject parent, ObjectType type, String template, String validation, Rect placement) {
        int info = tedInfo(new Template(template).blanks().length, template, validation);
        return add(parent, type, info, placement).set(ObjectFlag.EDITABLE, !validation.isEmpty());
    }

    /** A black G_IMAGE. */
    public GemObject addImage(GemObject parent, Bitmap picture, Rect placement) {
        ImageBlock block = new ImageBlock(memory, reserve(ImageBlock.BYTES));
        block.initialise(bitmap(picture), picture.width(), picture.height(), Screen.BLACK);
        return add(parent, ObjectType.IMAGE, block.address(), placement);
    }

    /** The picture is centred at the top of {@code placement}, with the label under it. A letter of 0 is none. */
    public GemObject addIcon(GemObject parent, Icon icon, char letter, String label, Rect placement) {
        Bitmap picture = icon.data();
        IconBlock block = new IconBlock(memory, reserve(IconBlock.BYTES));
        block.setContents(bitmap(icon.mask()), bitmap(picture), string(label));
        block.setLetter(letter, Icon.DRIVE_LETTER);
        block.setAreas(
                new Rect((placement.width() - picture.width()) / 2, 0, picture.width(), picture.height()),
                new Rect(0, picture.height(), placement.width(), LABEL_HEIGHT));
        return add(parent, ObjectType.ICON, block.address(), placement);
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

    private int tedInfo(int capacity, String template, String validation) {
        TedInfo info = new TedInfo(memory, reserve(TedInfo.BYTES));
        int text = reserve(capacity + 1);
        memory.clear(text, capacity + 1);
        info.initialise(text, capacity + 1, string(template), template.length() + 1, string(validation));
        return info.address();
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
