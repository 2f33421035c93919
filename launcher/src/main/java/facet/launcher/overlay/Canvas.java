package facet.launcher.overlay;

import facet.gem.art.Bitmap;
import facet.gem.art.SystemFont;
import facet.text.AtariCharset;
import java.util.Arrays;

/** Pixels of 0xRRGGBB, at the scale of the ST's high resolution, with text in the system font. */
public final class Canvas {
    private final int width;
    private final int height;
    private final int[] pixels;

    Canvas(int width, int height, int rgb) {
        this.width = width;
        this.height = height;
        pixels = new int[width * height];
        Arrays.fill(pixels, rgb);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Row by row from the top; not a copy. */
    public int[] pixels() {
        return pixels;
    }

    void fill(int left, int top, int across, int down, int rgb) {
        for (int y = top; y < top + down; y++) {
            Arrays.fill(pixels, y * width + left, y * width + left + across, rgb);
        }
    }

    /** What passes the right edge is cut off. */
    void write(int left, int top, String text, SystemFont font, int rgb) {
        byte[] codes = AtariCharset.encode(text);
        for (int i = 0; i < Math.min(codes.length, (width - left) / font.cellWidth()); i++) {
            Bitmap glyph = font.glyph(codes[i] & 0xFF);
            for (int y = 0; y < font.cellHeight(); y++) {
                for (int x = 0; x < font.cellWidth(); x++) {
                    if (glyph.isSet(x, y)) {
                        pixels[(top + y) * width + left + i * font.cellWidth() + x] = rgb;
                    }
                }
            }
        }
    }
}
