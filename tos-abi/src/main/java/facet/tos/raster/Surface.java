package facet.tos.raster;

import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.bus.Memory;

/**
 * Pixels in guest memory, in the ST's format: each column of 16 pixels is one word of every plane in turn, with its
 * leftmost pixel in the top bit.
 */
public record Surface(Memory memory, int address, int columns, int height, int planes) {
    public static final int WORD_MASK = 0xFFFF;

    private static final int LEFTMOST_BIT = 0x8000;
    private static final int COLUMN_SHIFT = 4;

    /** Is given each word of an area, with the bits of it that lie inside. */
    public interface WordVisitor {
        void visit(int column, int y, int plane, int mask);
    }

    /** The column that holds {@code x}, also left of the origin. */
    public static int columnOf(int x) {
        return x >> COLUMN_SHIFT;
    }

    /** The bit of {@code x} in its column's words. */
    public static int bitOf(int x) {
        return LEFTMOST_BIT >>> (x & (Short.SIZE - 1));
    }

    /** The number of columns that a row of {@code width} pixels takes. */
    public static int columnsFor(int width) {
        return columnOf(width + Short.SIZE - 1);
    }

    /** The number of columns that {@code area} reaches into. */
    public static int columnsOf(Rect area) {
        return columnOf(area.right() - 1) - columnOf(area.x()) + 1;
    }

    /** The bits of {@code column} that lie between the sides of {@code area}, which must reach into it. */
    public static int maskOf(Rect area, int column) {
        int start = column * Short.SIZE;
        int left = Math.max(area.x() - start, 0);
        int right = Math.min(area.right() - start, Short.SIZE);
        return WORD_MASK >>> left & ~(WORD_MASK >>> right);
    }

    /** The 16 pixels that begin {@code shift} pixels into the first of two neighbouring words. */
    public static int straddle(int left, int right, int shift) {
        return (left << Short.SIZE | right) >>> (Short.SIZE - shift) & WORD_MASK;
    }

    /** The word that has {@code bits} inside {@code mask}, and is {@code old} outside it. */
    public static int merge(int old, int bits, int mask) {
        return (old & ~mask) | (bits & mask);
    }

    public Rect bounds() {
        return new Rect(0, 0, columns * Short.SIZE, height);
    }

    public int bytesPerRow() {
        return columns * planes * Short.BYTES;
    }

    public int addressOf(int column, int y, int plane) {
        return address + y * bytesPerRow() + (column * planes + plane) * Short.BYTES;
    }

    public int word(int column, int y, int plane) {
        return memory.readWord(addressOf(column, y, plane));
    }

    /** Combines {@code bits}, as the source, with the bits of a word that are in {@code mask}. */
    public void combine(int column, int y, int plane, int bits, int mask, LogicOperation operation) {
        int at = addressOf(column, y, plane);
        int old = memory.readWord(at);
        memory.writeWord(at, merge(old, operation.apply(bits, old), mask));
    }

    /** Visits, in the order of their addresses, the words of the part of {@code area} that is on this surface. */
    public void forEachWord(Rect area, WordVisitor visitor) {
        Rect inside = area.intersect(bounds());
        if (inside.isEmpty()) {
            return;
        }
        int last = columnOf(inside.right() - 1);
        for (int y = inside.y(); y < inside.bottom(); y++) {
            for (int column = columnOf(inside.x()); column <= last; column++) {
                int mask = maskOf(inside, column);
                for (int plane = 0; plane < planes; plane++) {
                    visitor.visit(column, y, plane, mask);
                }
            }
        }
    }

    /** How many words {@link #forEachWord} visits. */
    public int wordsIn(Rect area) {
        Rect inside = area.intersect(bounds());
        return inside.isEmpty() ? 0 : columnsOf(inside) * inside.height() * planes;
    }

    /** The number of the colour register that the pixel selects. */
    public int pixel(int x, int y) {
        int value = 0;
        for (int plane = 0; plane < planes; plane++) {
            if ((word(columnOf(x), y, plane) & bitOf(x)) != 0) {
                value |= 1 << plane;
            }
        }
        return value;
    }

    /** The same, and 0 outside the surface. */
    public int pixelAt(Point place) {
        return bounds().contains(place) ? pixel(place.x(), place.y()) : 0;
    }
}
