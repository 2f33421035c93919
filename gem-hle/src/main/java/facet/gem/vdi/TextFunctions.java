package facet.gem.vdi;

import static facet.tos.call.VdiCall.JUSTIFIED_FLAGS;

import facet.gem.geometry.Point;
import facet.gem.vdi.text.Effects;
import facet.gem.vdi.text.Justification;
import facet.gem.vdi.text.Rotation;
import facet.gem.vdi.text.TextRun;
import facet.gem.vdi.workstation.TextAttributes;
import facet.gem.vdi.workstation.Workstation;
import facet.tos.call.VdiCall;
import facet.tos.font.Font;
import facet.tos.font.FontHeader;
import facet.tos.font.FontHeader.Metric;
import java.util.Arrays;

/** Drawing text, choosing its size, and the inquiries about it. */
final class TextFunctions {

    private final Drawing drawing;

    TextFunctions(Drawing drawing) {
        this.drawing = drawing;
    }

    /** v_gtext. */
    void draw(VdiCall call, Workstation station) {
        write(station.text().run(call.intins()), call.point(0), station);
    }

    /** v_justified. */
    void drawJustified(VdiCall call, Workstation station) {
        int[] ints = call.intins();
        if (ints.length > JUSTIFIED_FLAGS) {
            TextRun run = station.text().run(Arrays.copyOfRange(ints, JUSTIFIED_FLAGS, ints.length));
            Justification wanted = new Justification(call.point(1).x(), ints[0] != 0, ints[1] != 0);
            write(run.justified(wanted), call.point(0), station);
        }
    }

    /** vst_height, whose argument has no sign. */
    static void setHeight(VdiCall call, Workstation station) {
        returnSizes(call, station.text().setHeight(Short.toUnsignedInt((short) call.ptsin(1))));
    }

    /** vst_point. */
    static void setPoints(VdiCall call, Workstation station) {
        Font font = station.text().setPoints(call.intin(0));
        call.returnInts(font.points());
        returnSizes(call, font);
    }

    /** vqt_attributes. */
    static void inquireAttributes(VdiCall call, Workstation station) {
        TextAttributes text = station.text();
        int[] alignment = text.alignmentNumbers();
        call.returnInts(
                text.font().header().id(),
                text.pen(),
                text.angle(),
                alignment[0],
                alignment[1],
                station.mode().number());
        returnSizes(call, text.font());
    }

    /** vqt_extent: the corners of a box that touches both axes, anticlockwise from the text's bottom left. */
    static void inquireExtent(VdiCall call, Workstation station) {
        TextRun run = station.text().run(call.intins());
        int width = run.width();
        int height = run.height();
        call.returnPoints(
                switch (Rotation.of(station.text().angle())) {
                    case RIGHT -> new int[] {0, 0, width, 0, width, height, 0, height};
                    case UP -> new int[] {height, 0, height, width, 0, width, 0, 0};
                    case LEFT -> new int[] {width, height, 0, height, 0, 0, width, 0};
                    case DOWN -> new int[] {0, width, 0, 0, height, 0, height, width};
                });
    }

    /** vqt_width: the cell's width and its two margins, as the x of three points whose y is left alone. */
    static void inquireWidth(VdiCall call, Workstation station) {
        Font font = station.text().font();
        int code = call.intin(0);
        boolean known = font.header().has(code);
        call.returnInts(known ? code : -1);
        if (known) {
            call.setPtsout(0, font.widthOf(code));
        }
        call.setPtsout(2, 0);
        call.setPtsout(4, 0);
        call.setPtsoutCount(3);
    }

    /** vqt_name. */
    static void inquireName(VdiCall call, Workstation station) {
        FontHeader face = station.text().faceNumber(call.intin(0));
        int[] answer = new int[1 + FontHeader.NAME_LENGTH];
        answer[0] = face.id();
        System.arraycopy(face.name(), 0, answer, 1, FontHeader.NAME_LENGTH);
        call.returnInts(answer);
    }

    /** vqt_fontinfo: the y of its five points are the font's lines, the x its width and what effects add. */
    static void inquireFont(VdiCall call, Workstation station) {
        Font font = station.text().font();
        Effects effects = station.text().effects();
        call.returnInts(font.header().firstCode(), font.header().lastCode());
        call.returnPoints(
                font.metric(Metric.MAX_CELL_WIDTH),
                font.metric(Metric.BOTTOM),
                effects.thickened() ? font.metric(Metric.THICKEN) : 0,
                font.metric(Metric.DESCENT),
                effects.skewed() ? font.metric(Metric.LEFT_OFFSET) : 0,
                font.metric(Metric.HALF),
                effects.skewed() ? font.metric(Metric.RIGHT_OFFSET) : 0,
                font.metric(Metric.ASCENT),
                0,
                font.metric(Metric.TOP));
    }

    private void write(TextRun run, Point at, Workstation station) {
        TextAttributes text = station.text();
        drawing.lineAUpdater().drewText(text);
        drawing.write(drawing.canvas(station), run, at, text.alignment(), drawing.ink(station, text.pen()));
    }

    private static void returnSizes(VdiCall call, Font font) {
        call.returnPoints(
                font.metric(Metric.MAX_CHAR_WIDTH),
                font.metric(Metric.TOP),
                font.metric(Metric.MAX_CELL_WIDTH),
                font.cellHeight());
    }
}
