package facet.gem.vdi.text;

/** Which point of a string is put at the position given. The constants are in the order of {@code vst_alignment}. */
public record Alignment(Horizontal horizontal, Vertical vertical) {
    public static final Alignment DEFAULT = new Alignment(Horizontal.LEFT, Vertical.BASELINE);
    public static final Alignment TOP_LEFT = new Alignment(Horizontal.LEFT, Vertical.TOP);

    /** Along the text. */
    public enum Horizontal {
        LEFT,
        CENTRE,
        RIGHT
    }

    /** One of the font's lines. */
    public enum Vertical {
        BASELINE,
        HALF,
        ASCENT,
        BOTTOM,
        DESCENT,
        TOP
    }
}
