package facet.gem.vdi.workstation;

import static facet.math.Limits.clamp;

import facet.gem.vdi.raster.LineEnd;
import facet.state.State;
import facet.state.Stateful;

/** How a workstation draws lines. Each setter returns the value that it has chosen. */
public final class LineAttributes implements Stateful {
    public static final int TYPES = 7;
    public static final int WIDEST = 40;

    /** Solid, long dash, dotted, dash and dot, dashed, dash and two dots. The last type is the program's own. */
    private static final int[] STYLES = {0xFFFF, 0xFFF0, 0xC0C0, 0xFF18, 0xFF00, 0xF191};

    private int type = 1;
    private int userStyle = STYLES[0];
    private int width = 1;
    private int pen = 1;
    private LineEnd start = LineEnd.SQUARED;
    private LineEnd end = LineEnd.SQUARED;

    public int type() {
        return type;
    }

    public int setType(int wanted) {
        type = Choices.within(wanted, 1, TYPES, 1);
        return type;
    }

    /** The type's 16 bits, with the first pixel in the top one. */
    public int style() {
        return type == TYPES ? userStyle : STYLES[type - 1];
    }

    public int userStyle() {
        return userStyle;
    }

    public void setUserStyle(int bits) {
        userStyle = bits;
    }

    public int width() {
        return width;
    }

    /** Widths are odd. */
    public int setWidth(int wanted) {
        width = (clamp(wanted, 1, WIDEST) - 1) | 1;
        return width;
    }

    public int pen() {
        return pen;
    }

    public int setPen(int validPen) {
        pen = validPen;
        return pen;
    }

    public LineEnd start() {
        return start;
    }

    public LineEnd end() {
        return end;
    }

    public int[] setEnds(int wantedStart, int wantedEnd) {
        start = Choices.pick(LineEnd.values(), wantedStart);
        end = Choices.pick(LineEnd.values(), wantedEnd);
        return new int[] {start.ordinal(), end.ordinal()};
    }

    @Override
    public void exchange(State state) {
        type = state.int32("type", type);
        userStyle = state.int32("user-style", userStyle);
        width = state.int32("width", width);
        pen = state.int32("pen", pen);
        start = state.choice("start", start);
        end = state.choice("end", end);
    }
}
