package facet.gem.vdi;

import facet.gem.geometry.Point;
import facet.gem.vdi.raster.Canvas;
import facet.gem.vdi.raster.Ink;
import facet.gem.vdi.raster.LineEnd;
import facet.gem.vdi.raster.LinePen;
import facet.gem.vdi.raster.Stroke;
import facet.gem.vdi.workstation.LineAttributes;
import facet.gem.vdi.workstation.MarkerAttributes;
import facet.gem.vdi.workstation.Workstation;
import facet.tos.call.VdiCall;
import java.util.List;

/** Lines and markers, and the inquiries after their attributes. */
final class LineFunctions {
    private final Drawing drawing;
    private final Capabilities capabilities;

    LineFunctions(Drawing drawing, Capabilities capabilities) {
        this.drawing = drawing;
        this.capabilities = capabilities;
    }

    /** v_pline, v_arc and v_ellarc. */
    void polyline(List<Point> points, Workstation station) {
        pen(station).draw(points, station.line().start(), station.line().end());
    }

    /** v_rbox, which has no ends. */
    void loop(List<Point> points, Workstation station) {
        pen(station).draw(points, LineEnd.SQUARED, LineEnd.SQUARED);
    }

    /** v_pmarker. */
    void markers(List<Point> points, Workstation station) {
        MarkerAttributes marker = station.marker();
        Canvas canvas = drawing.canvas(station);
        Ink ink = drawing.ink(station, marker.pen());
        drawing.lineAUpdater().drewLine(marker.pen(), Stroke.SOLID);
        for (Point point : points) {
            marker.shape().draw(canvas, point, marker.scale(), ink);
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

    private LinePen pen(Workstation station) {
        LineAttributes line = station.line();
        drawing.lineAUpdater().drewLine(line.pen(), line.style());
        return new LinePen(
                drawing.canvas(station),
                capabilities.pixel(),
                line.width(),
                line.style(),
                drawing.ink(station, line.pen()));
    }
}
