package facet.gem.aes.object;

import org.jspecify.annotations.Nullable;

/** The values of ob_type, in order from G_BOX. */
public enum ObjectType {
    BOX,
    TEXT,
    BOXTEXT,
    IMAGE,
    USERDEF,
    IBOX,
    BUTTON,
    BOXCHAR,
    STRING,
    FTEXT,
    FBOXTEXT,
    ICON,
    TITLE;

    private static final int G_BOX = 20;
    private static final ObjectType[] ALL = values();

    /** The high byte is the program's own. */
    public static @Nullable ObjectType of(int code) {
        int index = (code & 0xFF) - G_BOX;
        return index >= 0 && index < ALL.length ? ALL[index] : null;
    }

    public boolean hasBorder() {
        return this == BOX || this == IBOX || this == BOXCHAR || this == BUTTON || this == BOXTEXT || this == FBOXTEXT;
    }

    public int code() {
        return G_BOX + ordinal();
    }
}
