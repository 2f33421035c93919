package facet.gem.primitives;

import static facet.tos.memory.LineAVariables.CLIP;
import static facet.tos.memory.LineAVariables.CUR_WORK;
import static facet.tos.memory.LineAVariables.LN_MASK;
import static facet.tos.memory.LineAVariables.LSTLIN;
import static facet.tos.memory.LineAVariables.SEEDABORT;
import static facet.tos.memory.LineAVariables.X1;
import static facet.tos.memory.LineAVariables.X2;
import static facet.tos.memory.LineAVariables.XMAXCL;
import static facet.tos.memory.LineAVariables.XMINCL;
import static facet.tos.memory.LineAVariables.Y1;
import static facet.tos.memory.LineAVariables.Y2;
import static facet.tos.memory.LineAVariables.YMAXCL;
import static facet.tos.memory.LineAVariables.YMINCL;

import facet.gem.cost.Cost;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.gem.kernel.Kernel;
import facet.gem.vdi.Vdi;
import facet.gem.vdi.raster.Canvas;
import facet.gem.vdi.raster.FillPattern;
import facet.gem.vdi.raster.Ink;
import facet.gem.vdi.raster.Polygon;
import facet.gem.vdi.raster.SeedFill;
import facet.gem.vdi.raster.Stroke;
import facet.tos.memory.LineAVariables;
import facet.tos.raster.WritingMode;
import java.util.List;
import java.util.stream.IntStream;

/** Pixels, lines and fills. */
final class Shapes {
    private static final int MOST_VERTICES = 1024;

    /** In the structure that CUR_WORK points to. Programs make one of their own for this word alone. */
    private static final int FILL_COLOUR = 30;

    private final Kernel kernel;
    private final Settings settings;
    private final LineAVariables lineA;
    private final Vdi vdi;

    Shapes(Kernel kernel, Settings settings, Vdi vdi) {
        this.kernel = kernel;
        this.settings = settings;
        this.vdi = vdi;
        lineA = settings.lineA();
    }

    void putPixel() {
        Point at = settings.arrays().point(0);
        Ink ink = new Ink(settings.arrays().intin(0), WritingMode.REPLACE);
        settings.unclipped(settings.screen()).fill(Rect.at(at, 1, 1), FillPattern.SOLID, ink);
    }

    int getPixel() {
        return settings.screenAndBelow().pixelAt(settings.arrays().point(0));
    }

    void line() {
        Stroke stroke = new Stroke(settings.unclipped(settings.screenAndBelow()), lineA.word(LN_MASK), settings.ink());
        if (lineA.word(LSTLIN) != 0) {
            stroke.line(settings.point(X1), settings.point(X2));
        } else {
            stroke.lineWithoutJoint(settings.point(X1), settings.point(X2));
        }
        lineA.setWords(LN_MASK, stroke.style());
    }

    void horizontalLine() {
        Rect row = Rect.ofCorners(lineA.word(X1), lineA.word(Y1), lineA.word(X2), lineA.word(Y1));
        settings.fill(settings.unclipped(settings.screenAndBelow()), row, settings.ink(), true);
    }

    /** As in TOS, the variables keep the clipped corners. */
    void rectangle() {
        if (lineA.word(CLIP) != 0) {
            lineA.setWords(
                    X1,
                    Math.max(lineA.word(X1), lineA.word(XMINCL)),
                    Math.max(lineA.word(Y1), lineA.word(YMINCL)),
                    Math.min(lineA.word(X2), lineA.word(XMAXCL)),
                    Math.min(lineA.word(Y2), lineA.word(YMAXCL)));
        }
        Rect area = Settings.between(settings.point(X1), settings.point(X2));
        settings.fill(settings.clipped(settings.screenAndBelow()), area, settings.ink(), true);
    }

    /** The row Y1 of it. The first vertex stands once more after those that are counted. */
    void polygon() {
        int count = Math.min(settings.arrays().ptsinCount(), MOST_VERTICES);
        Polygon polygon = new Polygon(IntStream.rangeClosed(0, count)
                .mapToObj(settings.arrays()::point)
                .toList());
        int y = lineA.word(Y1);
        Rect sides = settings.clipped().clip();
        Canvas row = new Canvas(settings.screenAndBelow(), new Rect(sides.x(), y, sides.width(), 1), settings.meter());
        settings.meter().charge(Cost.POLYGON_EDGE, count);
        polygon.spans(y).forEach(span -> settings.fill(row, span, settings.ink(), false));
    }

    void seedFill() {
        int border = settings.arrays().intin(0);
        Canvas canvas = settings.clipped();
        // A SEEDABORT routine that starts a fill of its own would nest on the host's stack without end.
        if (kernel.isCallingAtOnce() || border >= 1 << canvas.surface().planes()) {
            return;
        }
        int station = lineA.longWord(CUR_WORK);
        Ink ink = station == 0 ? settings.ink() : settings.ink(settings.memory().readWord(station + FILL_COLOUR));
        List<Rect> rows = border < 0
                ? SeedFill.sameColour(canvas, settings.arrays().point(0))
                : SeedFill.enclosedBy(
                        vdi.pixelOf(border), canvas, settings.arrays().point(0));
        int abort = lineA.longWord(SEEDABORT);
        for (Rect row : rows) {
            settings.fill(canvas, row, ink, false);
            if (abort != 0 && (short) kernel.callAtOnce(abort, -1) != 0) {
                return;
            }
        }
    }
}
