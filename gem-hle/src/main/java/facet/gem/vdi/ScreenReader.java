package facet.gem.vdi;

import facet.gem.geometry.Rect;
import facet.hardware.bus.Memory;
import facet.tos.memory.LineAVariables;
import facet.tos.raster.ScreenPixels;
import facet.tos.raster.Surface;

/** Reads the logical screen as programs drew it, seeing through the pointer. It holds until the guest runs again. */
public final class ScreenReader implements ScreenPixels {
    private final Rect bounds;
    private final Surface screen;
    private final Surface underPointer;
    private final int pointerAddress;

    public ScreenReader(Memory memory, LineAVariables lineA) {
        PointerBackground background = new PointerBackground(memory, lineA);
        bounds = lineA.screen();
        screen = new LogicalScreen(memory, lineA).surface();
        underPointer = background.pixels(screen);
        pointerAddress = background.screenAddress();
    }

    @Override
    public Rect bounds() {
        return bounds;
    }

    @Override
    public int planes() {
        return screen.planes();
    }

    /** 0 off the screen. */
    @Override
    public int pixel(int x, int y) {
        int column = Surface.columnOf(x);
        if (column < 0 || column >= screen.columns() || y < 0 || y >= screen.height()) {
            return 0;
        }
        int distance = screen.addressOf(column, y, 0) - pointerAddress;
        if (distance < 0 || distance >= underPointer.height() * screen.bytesPerRow()) {
            return screen.pixel(x, y);
        }
        int offset = distance % screen.bytesPerRow();
        if (offset >= underPointer.bytesPerRow()) {
            return screen.pixel(x, y);
        }
        int savedColumn = offset / (screen.planes() * Short.BYTES);
        return underPointer.pixel(savedColumn * Short.SIZE + x % Short.SIZE, distance / screen.bytesPerRow());
    }
}
