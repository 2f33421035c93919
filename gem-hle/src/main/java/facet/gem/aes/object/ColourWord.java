package facet.gem.aes.object;

import facet.gem.vdi.raster.FillPattern;
import facet.gem.vdi.raster.WritingMode;

/** The sixteen bits that give a box its colours and its fill. */
record ColourWord(int bits) {
    private static final int IP_HOLLOW = 0;
    private static final int IP_SOLID = 7;

    int borderPen() {
        return bits >> 12 & 0xF;
    }

    int textPen() {
        return bits >> 8 & 0xF;
    }

    WritingMode textMode() {
        return (bits & 0x80) != 0 ? WritingMode.REPLACE : WritingMode.TRANSPARENT;
    }

    FillPattern pattern() {
        int density = bits >> 4 & 7;
        return switch (density) {
            case IP_HOLLOW -> FillPattern.HOLLOW;
            case IP_SOLID -> FillPattern.SOLID;
            default -> FillPattern.pattern(density);
        };
    }

    int fillPen() {
        return bits & 0xF;
    }
}
