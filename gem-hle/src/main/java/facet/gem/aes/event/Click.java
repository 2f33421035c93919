package facet.gem.aes.event;

import facet.gem.geometry.Point;
import facet.state.State;

/** A press that its owner has not yet been told of, with how many came in a row and the AES time of the first. */
public record Click(int buttons, Point place, int count, long millis) {
    static final Click NONE = new Click(0, Point.ORIGIN, 0, 0);

    /** How far the pointer may wander between the presses of a double click. */
    private static final int WANDER_PIXELS = 4;

    boolean isRepeatedBy(Click next) {
        return buttons == next.buttons
                && Math.abs(place.x() - next.place.x()) <= WANDER_PIXELS
                && Math.abs(place.y() - next.place.y()) <= WANDER_PIXELS;
    }

    Click again() {
        return new Click(buttons, place, count + 1, millis);
    }

    Click exchange(State state) {
        return new Click(state.int32(buttons), place.exchange(state), state.int32(count), state.int64(millis));
    }
}
