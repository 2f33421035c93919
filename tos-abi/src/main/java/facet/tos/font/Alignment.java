package facet.tos.font;

import facet.state.Id;

/** Which point of a string is put at the position given. The constants are in the order of {@code vst_alignment}. */
public record Alignment(Horizontal horizontal, Vertical vertical) {
    public static final Alignment DEFAULT = new Alignment(Horizontal.LEFT, Vertical.BASELINE);
    public static final Alignment TOP_LEFT = new Alignment(Horizontal.LEFT, Vertical.TOP);

    /** Along the text. */
    public enum Horizontal {
        @Id("left")
        LEFT,
        @Id("centre")
        CENTRE,
        @Id("right")
        RIGHT
    }

    /** One of the font's lines. */
    public enum Vertical {
        @Id("baseline")
        BASELINE,
        @Id("half")
        HALF,
        @Id("ascent")
        ASCENT,
        @Id("bottom")
        BOTTOM,
        @Id("descent")
        DESCENT,
        @Id("top")
        TOP
    }
}
