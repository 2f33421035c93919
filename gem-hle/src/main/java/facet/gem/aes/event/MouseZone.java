package facet.gem.aes.event;

import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.state.State;
import facet.state.StateValue;
import facet.tos.call.AesCall;

/** What evnt_mouse waits for: the pointer being outside a rectangle, or inside it. */
record MouseZone(boolean outside, Rect area) implements StateValue<MouseZone> {
    static final MouseZone NOWHERE = new MouseZone(false, Rect.EMPTY);

    /** From five words of intin. A flag that is neither 0 nor 1 is met anywhere. */
    static MouseZone of(AesCall call, int index) {
        return new MouseZone(call.flag(index), (call.intin(index) & ~1) == 0 ? call.rect(index + 1) : Rect.EMPTY);
    }

    boolean isMetBy(Point pointer) {
        return area.contains(pointer) != outside;
    }

    @Override
    public MouseZone exchange(State state) {
        return new MouseZone(state.bool("outside", outside), state.value("area", area));
    }
}
