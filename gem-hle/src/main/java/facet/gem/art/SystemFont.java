package facet.gem.art;

import facet.hardware.video.Resolution;
import java.util.HexFormat;
import java.util.List;

/** The three monospaced fonts of the ST's character set: TOS's metrics, Facet's glyphs. */
public enum SystemFont {
    /** Icon labels. */
    SMALL("font-6x6.txt", 6, 6),
    /** The default in low and medium resolution. */
    MEDIUM("font-8x8.txt", 8, 8),
    /** The default in high resolution. */
    LARGE("font-8x16.txt", 8, 16);

    static final int GLYPH_COUNT = 256;

    private final int cellWidth;
    private final int cellHeight;

    @SuppressWarnings("ImmutableEnumChecker") // List.of, holding immutable bitmaps
    private final List<Bitmap> glyphs;

    SystemFont(String file, int cellWidth, int cellHeight) {
        this.cellWidth = cellWidth;
        this.cellHeight = cellHeight;
        Sheet sheet = Sheet.load(file);
        HexFormat hex = HexFormat.of().withUpperCase();
        Bitmap[] drawings = new Bitmap[GLYPH_COUNT];
        for (int code = 0; code < GLYPH_COUNT; code++) {
            drawings[code] = sheet.drawing(hex.toHexDigits((byte) code), cellWidth, cellHeight);
        }
        glyphs = List.of(drawings);
    }

    /** The one that the VDI, the console and the AES start with. */
    public static SystemFont defaultIn(Resolution resolution) {
        return resolution == Resolution.HIGH ? LARGE : MEDIUM;
    }

    public int points() {
        return FontMetrics.of(this).points();
    }

    public int cellWidth() {
        return cellWidth;
    }

    public int cellHeight() {
        return cellHeight;
    }

    /** The whole cell of an ST character code, 0 to 255. */
    public Bitmap glyph(int code) {
        return glyphs.get(code);
    }
}
