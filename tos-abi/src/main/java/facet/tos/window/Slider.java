package facet.tos.window;

import static facet.math.Limits.clamp;

import facet.state.State;
import facet.state.StateValue;

/** A slider's position and size, in thousandths. A size of -1 is the smallest: one box. */
public record Slider(int position, int size) implements StateValue<Slider> {
    public static final Slider INITIAL = new Slider(0, -1);

    public static final int FULL = 1000;

    public Slider withPosition(int newPosition) {
        return new Slider(clamp(newPosition, 1, FULL), size);
    }

    public Slider withSize(int newSize) {
        return new Slider(position, newSize == INITIAL.size ? newSize : clamp(newSize, 1, FULL));
    }

    /** In pixels, in a track of that length. */
    int length(int track, int box) {
        return Math.min(track, Math.max(box, scale(track, size, FULL)));
    }

    int offset(int track, int box) {
        return scale(track - length(track, box), position, FULL);
    }

    /** The position of a box that has gone {@code offset} of the {@code travel} pixels that it can. */
    public static int positionAt(int offset, int travel) {
        return travel == 0 ? 0 : scale(offset, FULL, travel);
    }

    private static int scale(int value, int numerator, int denominator) {
        return (int) Math.round((double) value * numerator / denominator);
    }

    @Override
    public Slider exchange(State state) {
        return new Slider(state.int32("position", position), state.int32("size", size));
    }
}
