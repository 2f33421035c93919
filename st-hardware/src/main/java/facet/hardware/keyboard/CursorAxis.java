package facet.hardware.keyboard;

import facet.hardware.ikbd.JoystickSwitch;
import facet.hardware.ikbd.Key;
import facet.hardware.signal.Scheduler;
import facet.state.State;
import facet.state.Stateful;

/** One direction of a joystick that acts as cursor keys, which repeat at one rate and then at another. */
final class CursorAxis implements Stateful {
    private static final long CYCLES_PER_TENTH = Scheduler.CYCLES_PER_SECOND / 10;

    /** In tenths of a second: the protocol's R, T and V. */
    int breakpoint;

    int earlyInterval;
    int lateInterval;

    private final JoystickSwitch back;
    private final JoystickSwitch forward;
    private final Key backKey;
    private final Key forwardKey;

    private int closed;
    private long closedAt;
    private long nextKeystroke = Scheduler.NEVER;

    CursorAxis(JoystickSwitch back, Key backKey, JoystickSwitch forward, Key forwardKey) {
        this.back = back;
        this.forward = forward;
        this.backKey = backKey;
        this.forwardKey = forwardKey;
    }

    void setDirections(int directions, long now) {
        int mine = directions & (back.bit() | forward.bit());
        if (mine != closed) {
            closed = mine;
            closedAt = now;
            nextKeystroke = closed == 0 ? Scheduler.NEVER : now;
        }
    }

    long nextKeystroke() {
        return nextKeystroke;
    }

    /** Takes the keystroke that is due, and plans the next. */
    Key strike(long now) {
        int tenths = now - closedAt < breakpoint * CYCLES_PER_TENTH ? earlyInterval : lateInterval;
        nextKeystroke = now + Math.max(1, tenths) * CYCLES_PER_TENTH;
        return closed == back.bit() ? backKey : forwardKey;
    }

    @Override
    public void exchange(State state) {
        breakpoint = state.int32("breakpoint", breakpoint);
        earlyInterval = state.int32("early-interval", earlyInterval);
        lateInterval = state.int32("late-interval", lateInterval);
        closed = state.int32("closed", closed);
        closedAt = state.int64("closed-at", closedAt);
        nextKeystroke = state.int64("next-keystroke", nextKeystroke);
    }
}
