package facet.tos.raster;

import facet.state.Id;
import org.jspecify.annotations.Nullable;

/** How a drawing's set and clear bits change the pixels under them, in the order of {@code vswr_mode}. */
public enum WritingMode {
    /** Set bits take the colour, clear bits colour 0. */
    @Id("replace")
    REPLACE,
    /** Set bits take the colour. */
    @Id("transparent")
    TRANSPARENT,
    /** Set bits invert every plane, whatever the colour. */
    @Id("xor")
    XOR,
    /** Clear bits take the colour. */
    @Id("reverse-transparent")
    REVERSE_TRANSPARENT;

    /** Null outside 1 to 4. */
    public static @Nullable WritingMode numbered(int number) {
        WritingMode[] all = values();
        return number >= 1 && number <= all.length ? all[number - 1] : null;
    }

    public int number() {
        return ordinal() + 1;
    }

    /** The new value of one plane's word; {@code colour} is all ones or all zeros, as the colour is in that plane. */
    public int apply(int old, int bits, int colour) {
        return switch (this) {
            case REPLACE -> bits & colour;
            case TRANSPARENT -> (old & ~bits) | (colour & bits);
            case XOR -> old ^ bits;
            case REVERSE_TRANSPARENT -> (old & bits) | (colour & ~bits);
        };
    }
}
