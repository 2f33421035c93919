package facet.engine.log;

import facet.gem.geometry.Rect;
import facet.hardware.bus.Memory;
import facet.hardware.memory.RamSize;
import facet.m68k.BusError;
import facet.state.State;
import facet.state.StateValue;
import facet.tos.raster.Surface;

/** A rectangle of a raster in memory. The three steps are in bytes, as in Line-A's BITBLT. */
record PixelBlock(int address, int nextWord, int nextLine, int nextPlane, int planes, Rect area)
        implements StateValue<PixelBlock> {
    private static final int MOST_WORDS = RamSize.M4.bytes() / Short.BYTES;

    /** Gives the 16 pixels of one plane in a column of a raster. */
    interface Words {
        int at(int column, int y, int plane);
    }

    /** Laid out as the screen is. */
    static PixelBlock interleaved(int address, int columns, int planes, Rect area) {
        int nextWord = planes * Short.BYTES;
        return new PixelBlock(address, nextWord, columns * nextWord, Short.BYTES, planes, area);
    }

    static PixelBlock of(Surface raster, Rect area) {
        return interleaved(raster.address(), raster.columns(), raster.planes(), area);
    }

    boolean isEmpty() {
        return area.isEmpty() || planes <= 0;
    }

    /** Whether both lie in one raster. */
    boolean sharesRaster(PixelBlock other) {
        return equals(
                new PixelBlock(other.address, other.nextWord, other.nextLine, other.nextPlane, other.planes, area));
    }

    /** The address of its top left corner. */
    int start() {
        return addressOf(Surface.columnOf(area.x()), area.y(), 0);
    }

    long words() {
        return (long) Surface.columnsFor(area.width()) * area.height() * planes;
    }

    /** Its pixels and no others, plane by plane and row by row. Each row starts a word, wherever it lay. */
    short[] pixels(Memory memory) {
        if (words() > MOST_WORDS) {
            throw new BusError(address, false);
        }
        return pixels((column, y, plane) -> memory.readWord(addressOf(column, y, plane)), area, planes);
    }

    /** The same for any raster. Words beside the area are not read, since memory may end there. */
    static short[] pixels(Words raster, Rect area, int planes) {
        int columns = Surface.columnsFor(area.width());
        int first = Surface.columnOf(area.x());
        int last = Surface.columnOf(area.right() - 1);
        int shift = area.x() - first * Short.SIZE;
        int lastMask = Surface.maskOf(new Rect(0, 0, area.width(), 1), columns - 1);
        short[] pixels = new short[columns * area.height() * planes];
        int next = 0;
        for (int plane = 0; plane < planes; plane++) {
            for (int y = area.y(); y < area.bottom(); y++) {
                int left = raster.at(first, y, plane);
                for (int column = first + 1; column <= first + columns; column++) {
                    int right = column <= last ? raster.at(column, y, plane) : 0;
                    pixels[next++] = (short) Surface.straddle(left, right, shift);
                    left = right;
                }
                pixels[next - 1] = (short) (pixels[next - 1] & lastMask);
            }
        }
        return pixels;
    }

    private int addressOf(int column, int y, int plane) {
        return address + y * nextLine + column * nextWord + plane * nextPlane;
    }

    @Override
    public PixelBlock exchange(State state) {
        return new PixelBlock(
                state.int32("address", address),
                state.int32("next-word", nextWord),
                state.int32("next-line", nextLine),
                state.int32("next-plane", nextPlane),
                state.int32("planes", planes),
                state.value("area", area));
    }
}
