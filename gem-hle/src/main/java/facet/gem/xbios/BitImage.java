package facet.gem.xbios;

import facet.hardware.bus.Memory;
import facet.hardware.video.Resolution;
import facet.tos.raster.Surface;
import java.io.ByteArrayOutputStream;
import java.util.stream.IntStream;

/** A picture in Epson's ESC/P, which Atari's matrix printers speak too. Colours become five shades of grey. */
final class BitImage {
    private static final byte ESC = 0x1B;
    private static final int PINS = 8;

    /** A screen fills a line of double-density dots, and this many rows of them. */
    private static final int SCREEN_DOTS = 960;

    private static final int SCREEN_ROWS = 400;

    /** Eight pins are 24/216 of an inch high. */
    private static final byte[] CLOSE_LINES = {ESC, '3', 24};

    private static final byte[] USUAL_LINES = {ESC, '2'};
    private static final byte[] DOUBLE_DENSITY = {ESC, 'L'};
    private static final byte[] NEW_LINE = {'\r', '\n'};

    /** Each dot of a square of four is black if the sum of red, green and blue is below its own limit. */
    private static final int[][] LIMITS = {{19, 8}, {3, 14}};

    private static final int WHITE = 21;

    private final PrintBlock block;
    private final Resolution resolution;
    private final Surface surface;
    private final int[] brightness;

    BitImage(Memory memory, PrintBlock block) {
        this.block = block;
        resolution = block.resolution();
        int planes = resolution.planes();
        surface = new Surface(memory, block.pixels(), Surface.columnsFor(block.lineWidth()), block.height(), planes);
        if (planes == 1) {
            // Only the lowest bit of colour 0 counts on this monitor.
            int paper = (memory.readWord(block.palette()) & 1) * WHITE;
            brightness = new int[] {paper, WHITE - paper};
        } else {
            brightness = IntStream.range(0, 1 << planes)
                    .map(index -> memory.readWord(block.palette() + index * Short.BYTES))
                    .map(colour -> (colour >> 8 & 7) + (colour >> 4 & 7) + (colour & 7))
                    .toArray();
        }
    }

    byte[] bytes() {
        int dots = block.width() * SCREEN_DOTS / resolution.width();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(CLOSE_LINES);
        for (int top = 0; top < block.height() * SCREEN_ROWS / resolution.height(); top += PINS) {
            out.writeBytes(DOUBLE_DENSITY);
            out.write(dots);
            out.write(dots >> Byte.SIZE);
            for (int dot = 0; dot < dots; dot++) {
                out.write(pins(dot, top));
            }
            out.writeBytes(NEW_LINE);
        }
        out.writeBytes(USUAL_LINES);
        return out.toByteArray();
    }

    private int pins(int dot, int top) {
        int x = block.offset() + dot * resolution.width() / SCREEN_DOTS;
        int pins = 0;
        for (int row = top; row < top + PINS; row++) {
            int y = row * resolution.height() / SCREEN_ROWS;
            boolean black = y < block.height() && brightness[surface.pixel(x, y)] < LIMITS[row % 2][dot % 2];
            pins = pins << 1 | (black ? 1 : 0);
        }
        return pins;
    }
}
