package facet.gem.vdi.raster;

import facet.gem.cost.Cost;
import facet.gem.cost.Meter;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.tos.raster.Stencil;
import facet.tos.raster.Surface;

/** A surface behind a clipping rectangle. It draws a word at a time and charges for what lies inside the clip. */
public final class Canvas {
    private final Surface surface;
    private final Rect clip;
    private final Meter meter;

    public Canvas(Surface surface, Rect clip, Meter meter) {
        this.surface = surface;
        this.clip = clip.intersect(surface.bounds());
        this.meter = meter;
    }

    /** Never reaches outside the surface. */
    public Rect clip() {
        return clip;
    }

    public Meter meter() {
        return meter;
    }

    public Surface surface() {
        return surface;
    }

    /** Patterns are anchored to the surface, not to the area. */
    public void fill(Rect area, FillPattern pattern, Ink ink) {
        Rect visible = area.intersect(clip);
        if (visible.isEmpty()) {
            return;
        }
        int last = Surface.columnOf(visible.right() - 1);
        for (int y = visible.y(); y < visible.bottom(); y++) {
            for (int column = Surface.columnOf(visible.x()); column <= last; column++) {
                int mask = Surface.maskOf(visible, column);
                for (int plane = 0; plane < surface.planes(); plane++) {
                    draw(column, y, plane, pattern.row(y, plane), mask, ink);
                }
            }
        }
        charge(visible, Cost.WORD_FILLED);
    }

    public void stamp(Point topLeft, Stencil stencil, Ink ink) {
        stamp(topLeft, stencil, Stencil.solid(stencil.width(), stencil.height()), ink);
    }

    /** Leaves alone the pixels that are clear in {@code cell}, which has the stencil's size. */
    public void stamp(Point topLeft, Stencil stencil, Stencil cell, Ink ink) {
        Rect visible = Rect.at(topLeft, stencil.width(), stencil.height()).intersect(clip);
        if (visible.isEmpty()) {
            return;
        }
        int last = Surface.columnOf(visible.right() - 1);
        for (int y = visible.y(); y < visible.bottom(); y++) {
            int row = y - topLeft.y();
            for (int column = Surface.columnOf(visible.x()); column <= last; column++) {
                int left = column * Short.SIZE - topLeft.x();
                int mask = Surface.maskOf(visible, column) & cell.bitsFrom(left, row);
                drawInEveryPlane(column, y, stencil.bitsFrom(left, row), mask, ink);
            }
        }
        charge(visible, Cost.WORD_COPIED);
    }

    /** One set or clear bit of a line. Its ends are already clipped, though an XOR joint may lie a row above. */
    void plot(int x, int y, boolean set, Ink ink) {
        if (surface.bounds().contains(new Point(x, y))) {
            drawInEveryPlane(Surface.columnOf(x), y, set ? Surface.WORD_MASK : 0, Surface.bitOf(x), ink);
            meter.charge(Cost.LINE_PIXEL, surface.planes());
        }
    }

    private void drawInEveryPlane(int column, int y, int bits, int mask, Ink ink) {
        for (int plane = 0; plane < surface.planes(); plane++) {
            draw(column, y, plane, bits, mask, ink);
        }
    }

    private void draw(int column, int y, int plane, int bits, int mask, Ink ink) {
        int address = surface.addressOf(column, y, plane);
        int old = surface.memory().readWord(address);
        surface.memory().writeWord(address, Surface.merge(old, ink.apply(old, bits, plane), mask));
    }

    private void charge(Rect drawn, Cost eachWord) {
        meter.charge(Cost.RASTER_ROW, drawn.height());
        meter.charge(eachWord, surface.wordsIn(drawn));
    }
}
