package facet.gem.aes.event;

import static facet.math.Limits.clamp;

import facet.gem.bios.Bios;
import facet.state.State;
import facet.state.Stateful;

/** The AES's time, which passes only as the system timer's interrupts reach it, and the double-click speed. */
public final class AesTimer implements Stateful {
    /** By evnt_dclick's speed. */
    private static final int[] DOUBLE_CLICK_MILLIS = {450, 330, 275, 220, 165};

    private static final int DEFAULT_SPEED = 2;

    private long millis;
    private int doubleClickSpeed = DEFAULT_SPEED;

    public void tick() {
        millis += Bios.TICK_MILLIS;
    }

    public long millis() {
        return millis;
    }

    public int doubleClickMillis() {
        return doubleClickMillis(doubleClickSpeed);
    }

    /** For one of evnt_dclick's speeds; any other counts as the nearest. */
    public static int doubleClickMillis(int speed) {
        return DOUBLE_CLICK_MILLIS[clamp(speed, 0, DOUBLE_CLICK_MILLIS.length - 1)];
    }

    int doubleClickSpeed() {
        return doubleClickSpeed;
    }

    void setDoubleClickSpeed(int speed) {
        if (speed >= 0 && speed < DOUBLE_CLICK_MILLIS.length) {
            doubleClickSpeed = speed;
        }
    }

    @Override
    public void exchange(State state) {
        millis = state.int64("millis", millis);
        doubleClickSpeed = state.int32("double-click-speed", doubleClickSpeed);
    }
}
