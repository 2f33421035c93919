package facet.gem.aes.event;

import facet.gem.bios.Bios;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.call.DoubleClick;

/** The AES's time, which passes only as the system timer's interrupts reach it, and the double-click speed. */
public final class AesTimer implements Stateful {

    private long millis;
    private int doubleClickSpeed = DoubleClick.DEFAULT_SPEED;

    public void tick() {
        millis += Bios.TICK_MILLIS;
    }

    public long millis() {
        return millis;
    }

    public int doubleClickMillis() {
        return DoubleClick.millis(doubleClickSpeed);
    }

    int doubleClickSpeed() {
        return doubleClickSpeed;
    }

    void setDoubleClickSpeed(int speed) {
        if (DoubleClick.isSpeed(speed)) {
            doubleClickSpeed = speed;
        }
    }

    @Override
    public void exchange(State state) {
        millis = state.int64("millis", millis);
        doubleClickSpeed = state.int32("double-click-speed", doubleClickSpeed);
    }
}
