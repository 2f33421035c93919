package facet.gem.art;

import static facet.gem.art.SystemFont.GLYPH_COUNT;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * The system fonts in GEM's bitmap font format, laid out for one address. Each is a header (FONT_HDR), a character
 * offset table and a form.
 */
public final class FontRom {
    private static final int HEADER_BYTES = 88;
    private static final int NAME_BYTES = 32;
    /** The extra entry gives the last character its width. */
    private static final int OFFSET_TABLE_BYTES = (GLYPH_COUNT + 1) * Short.BYTES;

    private static final int SYSTEM_FACE_ID = 1;
    private static final int THICKEN = 1;
    private static final int UNDERLINE_SIZE = 1;
    private static final int LIGHTEN_MASK = 0x5555;
    private static final int NULL_POINTER = 0;

    private final int address;

    public FontRom(int address) {
        if (address % Short.BYTES != 0) {
            throw new IllegalArgumentException("Fonts need an even address, not $" + Integer.toHexString(address));
        }
        this.address = address;
    }

    /** The address of a font's header. */
    public int header(SystemFont font) {
        int header = address;
        for (SystemFont earlier : SystemFont.values()) {
            if (earlier.compareTo(font) < 0) {
                header += size(earlier);
            }
        }
        return header;
    }

    /** The bytes that belong at the address. */
    public byte[] image() {
        int end = header(SystemFont.LARGE) + size(SystemFont.LARGE);
        ByteBuffer image = ByteBuffer.allocate(end - address);
        for (SystemFont font : SystemFont.values()) {
            putHeader(image, font);
            for (int code = 0; code <= GLYPH_COUNT; code++) {
                putWords(image, code * font.cellWidth());
            }
            putForm(image, font);
        }
        return image.array();
    }

    private void putHeader(ByteBuffer image, SystemFont font) {
        FontMetrics metrics = FontMetrics.of(font);
        int offsetTable = header(font) + HEADER_BYTES;
        putWords(image, SYSTEM_FACE_ID, metrics.points());
        image.put(Arrays.copyOf(metrics.name().getBytes(US_ASCII), NAME_BYTES));
        putWords(image, 0, GLYPH_COUNT - 1);
        putWords(image, metrics.top(), metrics.ascent(), metrics.half(), metrics.descent(), metrics.bottom());
        putWords(image, metrics.maxCharWidth(), font.cellWidth(), metrics.leftOffset(), metrics.rightOffset());
        putWords(image, THICKEN, UNDERLINE_SIZE, LIGHTEN_MASK, metrics.skew(), metrics.flags());
        image.putInt(NULL_POINTER); // no horizontal offset table
        image.putInt(offsetTable).putInt(offsetTable + OFFSET_TABLE_BYTES);
        putWords(image, formWidth(font), font.cellHeight());
        image.putInt(NULL_POINTER); // no next font
    }

    /** The form is one wide raster of all the glyphs, which need not start on a byte. */
    private static void putForm(ByteBuffer image, SystemFont font) {
        int width = font.cellWidth();
        for (int y = 0; y < font.cellHeight(); y++) {
            int pixels = 0;
            int pending = 0;
            for (int code = 0; code < GLYPH_COUNT; code++) {
                pixels = (pixels << width) | (font.glyph(code).word(0, y) >> (Short.SIZE - width));
                pending += width;
                if (pending >= Byte.SIZE) {
                    pending -= Byte.SIZE;
                    image.put((byte) (pixels >> pending));
                }
            }
        }
    }

    private static void putWords(ByteBuffer image, int... words) {
        for (int word : words) {
            image.putShort((short) word);
        }
    }

    private static int formWidth(SystemFont font) {
        return GLYPH_COUNT * font.cellWidth() / Byte.SIZE;
    }

    private static int size(SystemFont font) {
        return HEADER_BYTES + OFFSET_TABLE_BYTES + formWidth(font) * font.cellHeight();
    }
}
