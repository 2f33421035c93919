package facet.gem.vdi;

import facet.gem.cost.Cost;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.gem.kernel.UnsupportedCall;
import facet.gem.vdi.raster.Canvas;
import facet.gem.vdi.raster.Ellipse;
import facet.gem.vdi.raster.FillPattern;
import facet.gem.vdi.raster.Ink;
import facet.gem.vdi.raster.Polygon;
import facet.gem.vdi.raster.Stroke;
import facet.gem.vdi.raster.Surface;
import facet.gem.vdi.raster.WritingMode;
import facet.gem.vdi.workstation.FillAttributes;
import facet.gem.vdi.workstation.LineAttributes;
import facet.gem.vdi.workstation.MarkerAttributes;
import facet.gem.vdi.workstation.Workstation;
import java.util.ArrayList;
import java.util.List;

/** Lines and filled shapes, and the inquiries after their attributes. */
final class ShapeFunctions {
    private static final int CIRCLE_RADIUS = 4;

    private final Display display;
    private final Device device;

    ShapeFunctions(Display display, Device device) {
        this.display = display;
        this.device = device;
    }

    /** v_clrwk, which no clip holds back. */
    void clear() {
        Rect all = display.screen().surface().bounds();
        display.canvas(all).fill(all, FillPattern.HOLLOW, new Ink(0, WritingMode.REPLACE));
    }

    /** v_pline. */
    void polyline(VdiCall call, Workstation station) {
        LineAttributes line = station.line();
        if (line.width() > 1) {
            throw new UnsupportedCall("v_pline with a width above 1");
        }
        if (line.hasArrow()) {
            throw new UnsupportedCall("v_pline with an arrow end");
        }
        new Stroke(display.canvas(station), line.style(), display.ink(station, line.pen())).polyline(points(call));
    }

    /** vr_recfl, which never has a perimeter. */
    void fillRectangle(VdiCall call, Workstation station) {
        display.canvas(station).fill(call.rectangle(0), station.fill().pattern(), fillInk(station));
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

    /** v_fillarea. */
    void fillArea(VdiCall call, Workstation station) {
        fill(new Polygon(points(call)), station);
    }

    /** v_circle. */
    void circle(VdiCall call, Workstation station) {
        int radius = call.ptsin(CIRCLE_RADIUS);
        fill(new Ellipse(call.point(0), radius, device.rowsAsLongAs(radius)), station);
    }

    /** v_ellipse. */
    void ellipse(VdiCall call, Workstation station) {
        Point radii = call.point(1);
        fill(new Ellipse(call.point(0), radii.x(), radii.y()), station);
    }

    /** v_get_pixel. */
    void getPixel(VdiCall call) {
        Surface screen = display.screen().surface();
        Point at = call.point(0);
        int pixel = screen.bounds().contains(at) ? screen.pixel(at.x(), at.y()) : 0;
        call.returnInts(pixel, display.palette().penOf(pixel));
    }

    /** vsf_udpat, which ignores a pattern of any other size. */
    void setUserPattern(VdiCall call, Workstation station) {
        int rows = call.intinCount();
        if (rows == FillPattern.ROWS
                || rows == FillPattern.ROWS * display.screen().planes()) {
            station.fill().setUserPattern(call.intins());
        }
    }

    /** vql_attributes. */
    static void inquireLine(VdiCall call, Workstation station) {
        LineAttributes line = station.line();
        call.returnInts(line.type(), line.pen(), station.mode().number());
        call.returnPoints(line.width(), 0);
    }

    /** vqm_attributes. */
    static void inquireMarker(VdiCall call, Workstation station) {
        MarkerAttributes marker = station.marker();
        call.returnInts(marker.type(), marker.pen(), station.mode().number());
        call.returnPoints(0, marker.height());
    }

    /** vqf_attributes. */
    static void inquireFill(VdiCall call, Workstation station) {
        FillAttributes fill = station.fill();
        call.returnInts(
                fill.interior(), fill.pen(), fill.style(), station.mode().number(), fill.hasPerimeter() ? 1 : 0);
    }

    private void fill(Ellipse ellipse, Workstation station) {
        List<Point> vertices = ellipse.vertices();
        display.meter().charge(Cost.CURVE_VERTEX, vertices.size());
        fill(new Polygon(vertices), station);
    }

    private void fill(Polygon polygon, Workstation station) {
        polygon.fill(display.canvas(station), station.fill().pattern(), fillInk(station));
        drawPerimeter(polygon, station);
    }

    private void drawPerimeter(Polygon polygon, Workstation station) {
        if (station.fill().hasPerimeter()) {
            Canvas canvas = display.canvas(station);
            new Stroke(canvas, Stroke.SOLID, fillInk(station)).polyline(polygon.outline());
        }
    }

    private Ink fillInk(Workstation station) {
        return display.ink(station, station.fill().pen());
    }

    private static List<Point> points(VdiCall call) {
        int count = Math.min(call.ptsinCount(), Device.MOST_VERTICES);
        List<Point> points = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            points.add(call.point(i));
        }
        return points;
    }
}
