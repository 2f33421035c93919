package facet.launcher.overlay;

import java.util.EnumSet;
import java.util.Set;

/** The window's modes, which the menu and the hot keys turn on and off. */
public final class Switches {
    /** All are off at first. */
    public enum Mode {
        PAUSED,
        FAST_FORWARD,
        MOUSE_CAPTURED
    }

    private final Set<Mode> on = EnumSet.noneOf(Mode.class);

    public boolean isOn(Mode mode) {
        return on.contains(mode);
    }

    public void set(Mode mode, boolean wanted) {
        if (wanted) {
            on.add(mode);
        } else {
            on.remove(mode);
        }
    }

    /** For what shows its result only as the machine runs. */
    public Runnable running(Runnable action) {
        return () -> {
            set(Mode.PAUSED, false);
            action.run();
        };
    }

    public void toggle(Mode mode) {
        set(mode, !isOn(mode));
    }
}
