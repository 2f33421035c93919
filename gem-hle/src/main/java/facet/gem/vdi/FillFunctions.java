package facet.gem.vdi;

import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.gem.vdi.raster.Canvas;
import facet.gem.vdi.raster.FillPattern;
import facet.gem.vdi.raster.Ink;
import facet.gem.vdi.raster.Polygon;
import facet.gem.vdi.raster.SeedFill;
import facet.gem.vdi.raster.Stroke;
import facet.gem.vdi.workstation.FillAttributes;
import facet.gem.vdi.workstation.Workstation;
import facet.tos.call.VdiCall;
import facet.tos.raster.WritingMode;
import java.util.List;

/** Filled shapes, and the inquiry after their attributes. */
final class FillFunctions {
    private final Drawing drawing;

    FillFunctions(Drawing drawing) {
        this.drawing = drawing;
    }

    /** v_clrwk, which no clip holds back. */
    void clear() {
        Rect all = drawing.screen().surface().bounds();
        drawing.canvas(all).fill(all, FillPattern.HOLLOW, new Ink(0, WritingMode.REPLACE));
    }

    /** vr_recfl, which never has a perimeter. */
    void fillRectangle(VdiCall call, Workstation station) {
        drawing.canvas(station).fill(call.rectangle(0), station.fill().pattern(), fillInk(station));
    }

    /** v_bar. */
    void bar(VdiCall call, Workstation station) {
        fillRectangle(call, station);
        Rect bar = call.rectangle(0);
        int right = bar.right() - 1;
        int bottom = bar.bottom() - 1;
        List<Point> corners =
                List.of(bar.origin(), new Point(right, bar.y()), new Point(right, bottom), new Point(bar.x(), bottom));
        drawPerimeter(new Polygon(corners), station);
    }

    /** v_fillarea, and every generalized primitive that is filled and not square. */
    void polygon(Polygon polygon, Workstation station) {
        polygon.fill(drawing.canvas(station), station.fill().pattern(), fillInk(station));
        drawPerimeter(polygon, station);
    }

    /** v_contourfill. A negative pen asks for the seed's own colour, and one that the screen lacks for nothing. */
    void contour(VdiCall call, Workstation station) {
        int border = call.intin(0);
        if (border >= drawing.palette().pens()) {
            return;
        }
        Canvas canvas = drawing.canvas(station);
        List<Rect> rows = border < 0
                ? SeedFill.sameColour(canvas, call.point(0))
                : SeedFill.enclosedBy(drawing.palette().pixelOf(border), canvas, call.point(0));
        FillPattern pattern = station.fill().pattern();
        Ink ink = fillInk(station);
        rows.forEach(row -> canvas.fill(row, pattern, ink));
    }

    /** v_get_pixel. */
    void getPixel(VdiCall call) {
        int pixel = drawing.screen().surface().pixelAt(call.point(0));
        call.returnInts(pixel, drawing.palette().penOf(pixel));
    }

    /** vsf_udpat, which ignores a pattern of any other size. */
    void setUserPattern(VdiCall call, Workstation station) {
        int rows = call.intinCount();
        if (rows == FillPattern.ROWS
                || rows == FillPattern.ROWS * drawing.screen().planes()) {
            station.fill().setUserPattern(call.intins());
        }
    }

    /** vqf_attributes. */
    static void inquireFill(VdiCall call, Workstation station) {
        FillAttributes fill = station.fill();
        call.returnInts(
                fill.interior(), fill.pen(), fill.style(), station.mode().number(), fill.hasPerimeter() ? 1 : 0);
    }

    private void drawPerimeter(Polygon polygon, Workstation station) {
        if (station.fill().hasPerimeter()) {
            drawing.lineAUpdater().drewLine(station.fill().pen(), Stroke.SOLID);
            Canvas canvas = drawing.canvas(station);
            new Stroke(canvas, Stroke.SOLID, fillInk(station)).polyline(polygon.outline());
        }
    }

    private Ink fillInk(Workstation station) {
        drawing.lineAUpdater().drewWith(station.fill().pen());
        return drawing.ink(station, station.fill().pen());
    }
}
