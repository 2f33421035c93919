package facet.gem.aes.object;

import facet.gem.vdi.raster.WritingMode;

/** The sixteen bits that give a box its colours and its fill. */
record ColourWord(int bits) {
    /** Black on white, as buttons and titles are. */
    static final ColourWord PLAIN = new ColourWord(0x1180);

    int borderPen() {
        return bits >> 12 & 0xF;
    }

    int textPen() {
        return bits >> 8 & 0xF;
    }

    WritingMode textMode() {
        return (bits & 0x80) != 0 ? WritingMode.REPLACE : WritingMode.TRANSPARENT;
    }

    /** From IP_HOLLOW, which is 0, to IP_SOLID, which is 7. */
    int density() {
        return bits >> 4 & 7;
    }

    int fillPen() {
        return bits & 0xF;
    }
}
