package facet.gem.vdi;

import facet.gem.cost.Meter;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.gem.vdi.raster.BlockCopy;
import facet.gem.vdi.raster.Canvas;
import facet.gem.vdi.raster.Ink;
import facet.gem.vdi.text.TextRun;
import facet.gem.vdi.workstation.Workstation;
import facet.tos.font.Alignment;
import facet.tos.raster.LogicOperation;
import facet.tos.raster.Surface;
import facet.tos.system.DrawingObserver;

/** What programs' calls and the system's own drawing share: the screen, its pens, the meter and who is told. */
record Drawing(
        LogicalScreen screen, Palette palette, Meter meter, DrawingObserver observer, LineAUpdater lineAUpdater) {
    Canvas canvas(Rect clip) {
        return new Canvas(screen.surface(), clip, meter);
    }

    Canvas canvas(Workstation station) {
        Surface surface = screen.surface();
        return new Canvas(surface, station.clipOn(surface.bounds()), meter);
    }

    Ink ink(Workstation station, int pen) {
        return palette.ink(pen, station.mode());
    }

    void write(Canvas canvas, TextRun run, Point at, Alignment alignment, Ink ink) {
        Rect cells = run.draw(canvas, at, alignment, ink);
        if (!cells.isEmpty() && run.isUpright()) {
            observer.textDrawn(run.text(), cells, canvas.clip());
        }
    }

    /** A plain copy within the screen. */
    void move(Rect from, Canvas canvas, Point to) {
        BlockCopy copy = new BlockCopy(screen.surface(), from, canvas, to);
        copy.run(plane -> LogicOperation.S_ONLY);
        if (!copy.from().isEmpty()) {
            observer.pixelsMoved(copy.from(), copy.to());
        }
    }
}
