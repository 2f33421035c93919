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

    Surface surface() {
        return surface;
    }

    /** Patterns are anchored to the surface, not to the area. */
    public void fill(Rect area, FillPattern pattern, Ink ink) {
        paint(area, (column, y, plane) -> pattern.row(y, plane), ink, Cost.WORD_FILLED);
    }

    public void stamp(Point topLeft, Stencil stencil, Ink ink) {
        paint(
                new Rect(topLeft.x(), topLeft.y(), stencil.width(), stencil.height()),
                (column, y, plane) -> stencil.bitsFrom(column * Short.SIZE - topLeft.x(), y - topLeft.y()),
                ink,
                Cost.WORD_COPIED);
    }

    /** One set or clear bit of a line. */
    void plot(int x, int y, boolean set, Ink ink) {
        if (clip.contains(new Point(x, y))) {
            for (int plane = 0; plane < surface.planes(); plane++) {
                draw(Surface.columnOf(x), y, plane, set ? Surface.WORD_MASK : 0, Surface.bitOf(x), ink);
            }
            meter.charge(Cost.LINE_PIXEL, surface.planes());
        }
    }

    private interface Source {
        int word(int column, int y, int plane);
    }

    private void paint(Rect area, Source source, Ink ink, Cost eachWord) {
        Rect visible = area.intersect(clip);
        if (!visible.isEmpty()) {
            surface.forEachWord(
                    visible, (column, y, plane, mask) -> draw(column, y, plane, source.word(column, y, plane), mask, ink));
            meter.charge(Cost.RASTER_ROW, visible.height());
            meter.charge(eachWord, surface.wordsIn(visible));
        }
    }

    private void draw(int column, int y, int plane, int bits, int mask, Ink ink) {
        surface.setBits(column, y, plane, ink.apply(surface.word(column, y, plane), bits, plane), mask);
    }
}
