package facet.gem.vdi;

import facet.gem.cost.Cost;
import facet.gem.cost.Meter;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.gem.vdi.raster.Ellipse;
import facet.gem.vdi.raster.Polygon;
import facet.gem.vdi.raster.RoundedBox;
import facet.gem.vdi.workstation.Workstation;
import facet.tos.call.VdiCall;
import facet.tos.call.VdiFunction;
import java.util.ArrayList;
import java.util.List;

/** Turns the arguments of a drawing call into the vertices that it is drawn through. */
record Figures(Capabilities capabilities, Meter meter) {
    // Where the radius is in ptsin.
    private static final int CIRCLE_RADIUS = 4;
    private static final int ARC_RADIUS = 6;

    /** The screen is this many times as wide as a rounded corner. */
    private static final int CORNERS_ACROSS = 64;

    static List<Point> points(VdiCall call) {
        int count = Math.min(call.ptsinCount(), Capabilities.MOST_VERTICES);
        List<Point> points = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            points.add(call.point(i));
        }
        return points;
    }

    /** v_circle and v_ellipse. */
    Polygon disc(VdiCall call) {
        return new Polygon(charged(ellipse(call).arc(0, Ellipse.FULL_TURN)));
    }

    /** v_arc and v_ellarc. An ellipse that lies outside the clip is left out, even if a wide pen would reach in. */
    List<Point> arc(VdiCall call, Workstation station) {
        Rect bounds = ellipse(call).bounds();
        return station.clipOn(bounds).isEmpty() ? List.of() : arc(call);
    }

    private List<Point> arc(VdiCall call) {
        return charged(ellipse(call).arc(call.intin(0), call.intin(1)));
    }

    /** v_pieslice and v_ellpie. */
    Polygon slice(VdiCall call) {
        List<Point> vertices = new ArrayList<>(arc(call));
        vertices.add(call.point(0));
        return new Polygon(vertices);
    }

    /** v_rbox and v_rfbox. */
    Polygon roundedBox(VdiCall call) {
        return new RoundedBox(call.rectangle(0), capabilities.lastColumn() / CORNERS_ACROSS, capabilities.pixel())
                .polygon();
    }

    private Ellipse ellipse(VdiCall call) {
        VdiFunction function = call.function();
        if (function == VdiFunction.V_CIRCLE || function == VdiFunction.V_ARC || function == VdiFunction.V_PIESLICE) {
            int radius = call.ptsin(function == VdiFunction.V_CIRCLE ? CIRCLE_RADIUS : ARC_RADIUS);
            return new Ellipse(call.point(0), radius, capabilities.pixel().rows(radius));
        }
        Point radii = call.point(1);
        return new Ellipse(call.point(0), radii.x(), radii.y());
    }

    private List<Point> charged(List<Point> vertices) {
        meter.charge(Cost.CURVE_VERTEX, vertices.size());
        return vertices;
    }
}
