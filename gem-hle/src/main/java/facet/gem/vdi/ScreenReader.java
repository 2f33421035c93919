package facet.gem.vdi;

import facet.gem.geometry.Point;
import facet.gem.linea.LineAVariables;
import facet.gem.vdi.raster.Surface;
import facet.hardware.memory.Memory;

/** Reads the logical screen as programs drew it, seeing through the pointer. */
public final class ScreenReader {
    private final Screen screen;
    private final PointerBackground background;

    public ScreenReader(Memory memory, LineAVariables lineA) {
        screen = new Screen(memory, lineA);
        background = new PointerBackground(memory, lineA);
    }

    /** The number of the colour register that the pixel selects; 0 off the screen. */
    public int pixel(int x, int y) {
        Surface surface = screen.surface();
        return surface.bounds().contains(new Point(x, y)) ? background.pixel(surface, x, y) : 0;
    }
}
