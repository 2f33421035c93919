package facet.gem.vdi.text;

/** A set of text effects, as the bits of {@code vst_effects}. */
public record Effects(int bits) {
    public static final Effects NONE = new Effects(0);

    /** Every effect that the screen has; shadowed text is not among them. */
    public static final int SUPPORTED = 0x1F;

    private static final int THICKENED = 0x01;
    private static final int LIGHT = 0x02;
    private static final int SKEWED = 0x04;
    private static final int UNDERLINED = 0x08;
    private static final int OUTLINED = 0x10;

    public Effects {
        bits &= SUPPORTED;
    }

    public boolean thickened() {
        return (bits & THICKENED) != 0;
    }

    public boolean skewed() {
        return (bits & SKEWED) != 0;
    }

    boolean light() {
        return (bits & LIGHT) != 0;
    }

    boolean underlined() {
        return (bits & UNDERLINED) != 0;
    }

    boolean outlined() {
        return (bits & OUTLINED) != 0;
    }
}
