package facet.gem.vdi.workstation;

import static facet.math.Limits.clamp;

import facet.gem.vdi.raster.Marker;
import facet.state.State;
import facet.state.Stateful;

/** How a workstation draws markers. Each setter returns the value that it has chosen. */
public final class MarkerAttributes implements Stateful {
    public static final int TYPES = 6;
    public static final int UNIT_WIDTH = 15;
    public static final int UNIT_HEIGHT = 11;
    public static final int LARGEST_SCALE = 8;

    private static final int ASTERISK = 3;

    private int type = 1;
    private int height = UNIT_HEIGHT;
    private int pen = 1;

    public int type() {
        return type;
    }

    public int setType(int wanted) {
        type = Choices.within(wanted, 1, TYPES, ASTERISK);
        return type;
    }

    /** As it was asked for, within the limits. */
    public int height() {
        return height;
    }

    /** Returns the width and height of the nearest size, which is a multiple of the smallest. */
    public int[] setHeight(int wanted) {
        height = clamp(wanted, UNIT_HEIGHT, LARGEST_SCALE * UNIT_HEIGHT);
        return new int[] {scale() * UNIT_WIDTH, scale() * UNIT_HEIGHT};
    }

    public int scale() {
        return (height + UNIT_HEIGHT / 2) / UNIT_HEIGHT;
    }

    public Marker shape() {
        return Choices.pick(Marker.values(), type - 1);
    }

    public int pen() {
        return pen;
    }

    public int setPen(int validPen) {
        pen = validPen;
        return pen;
    }

    @Override
    public void exchange(State state) {
        type = state.int32("type", type);
        height = state.int32("height", height);
        pen = state.int32("pen", pen);
    }
}
