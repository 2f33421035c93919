package facet.tos.object;

import facet.tos.raster.WritingMode;

/** The sixteen bits that give a box its colours and its fill. */
public record ColourWord(int bits) {
    /** Black on white, as buttons and titles are. */
    public static final ColourWord PLAIN = new ColourWord(0x1180);

    public int borderPen() {
        return bits >> 12 & 0xF;
    }

    public int textPen() {
        return bits >> 8 & 0xF;
    }

    public WritingMode textMode() {
        return (bits & 0x80) != 0 ? WritingMode.REPLACE : WritingMode.TRANSPARENT;
    }

    /** From IP_HOLLOW, which is 0, to IP_SOLID, which is 7. */
    public int density() {
        return bits >> 4 & 7;
    }

    public int fillPen() {
        return bits & 0xF;
    }
}
