package facet.gem.aes.window;

import facet.state.State;

/** A slider's position and size, in thousandths. A size of -1 is the smallest: one box. */
record Slider(int position, int size) {
    static final int FULL = 1000;
    static final Slider INITIAL = new Slider(0, -1);

    Slider withPosition(int newPosition) {
        return new Slider(Math.max(0, Math.min(newPosition, FULL)), size);
    }

    Slider withSize(int newSize) {
        return new Slider(position, Math.max(-1, Math.min(newSize, FULL)));
    }

    /** In pixels, in a track of that length. */
    int length(int track, int box) {
        return Math.min(track, Math.max(box, track * size / FULL));
    }

    int offset(int track, int box) {
        return (track - length(track, box)) * position / FULL;
    }

    Slider exchange(State state) {
        return new Slider(state.int32(position), state.int32(size));
    }
}
