package facet.gem.vdi.raster;

import facet.gem.cost.Cost;
import facet.gem.cost.Meter;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;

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
        paint(
                area,
                Cost.WORD_FILLED,
                (column, y, plane, mask) -> draw(column, y, plane, pattern.row(y, plane), mask, ink));
    }

    public void stamp(Point topLeft, Stencil stencil, Ink ink) {
        stamp(topLeft, stencil, Stencil.solid(stencil.width(), stencil.height()), ink);
    }

    /** Leaves alone the pixels that are clear in {@code cell}, which has the stencil's size. */
    public void stamp(Point topLeft, Stencil stencil, Stencil cell, Ink ink) {
        Rect area = new Rect(topLeft.x(), topLeft.y(), stencil.width(), stencil.height());
        paint(area, Cost.WORD_COPIED, (column, y, plane, mask) -> {
            int left = column * Short.SIZE - area.x();
            int row = y - area.y();
            draw(column, y, plane, stencil.bitsFrom(left, row), mask & cell.bitsFrom(left, row), ink);
        });
    }

    /** One set or clear bit of a line. Its ends are already clipped, though an XOR joint may lie a row above. */
    void plot(int x, int y, boolean set, Ink ink) {
        if (surface.bounds().contains(new Point(x, y))) {
            for (int plane = 0; plane < surface.planes(); plane++) {
                draw(Surface.columnOf(x), y, plane, set ? Surface.WORD_MASK : 0, Surface.bitOf(x), ink);
            }
            meter.charge(Cost.LINE_PIXEL, surface.planes());
        }
    }

    private void paint(Rect area, Cost eachWord, Surface.WordVisitor painter) {
        Rect visible = area.intersect(clip);
        if (!visible.isEmpty()) {
            surface.forEachWord(visible, painter);
            meter.charge(Cost.RASTER_ROW, visible.height());
            meter.charge(eachWord, surface.wordsIn(visible));
        }
    }

    private void draw(int column, int y, int plane, int bits, int mask, Ink ink) {
        surface.setBits(column, y, plane, ink.apply(surface.word(column, y, plane), bits, plane), mask);
    }
}
