package facet.tos.memory;

/** CUR_MS_STAT: the buttons that are down, and what the mouse has done since the VDI's locator last looked. */
public record MouseStatus(LineAVariables lineA) {
    private static final int BUTTONS = 0x03;
    private static final int MOVED = 0x20;
    private static final int LEFT_CHANGED = 0x40;
    private static final int CHANGES_SHIFT = 6;
    private static final int CHANGES = BUTTONS << CHANGES_SHIFT;

    public void clear() {
        set(get() & BUTTONS);
    }

    public void noteButtons(int buttons) {
        int down = buttons & BUTTONS;
        set((get() & MOVED) | ((get() ^ down) & BUTTONS) << CHANGES_SHIFT | down);
    }

    public void noteMotion() {
        set(get() | MOVED);
    }

    public boolean hasButtonChange() {
        return (get() & CHANGES) != 0;
    }

    /** 0 for the left, 1 for the right. */
    public int takeChangedButton() {
        int button = (get() & LEFT_CHANGED) != 0 ? 0 : 1;
        set(get() & ~CHANGES);
        return button;
    }

    public boolean takeMotion() {
        boolean moved = (get() & MOVED) != 0;
        set(get() & ~MOVED);
        return moved;
    }

    private int get() {
        return lineA.unsignedByte(LineAVariables.CUR_MS_STAT);
    }

    private void set(int bits) {
        lineA.setByte(LineAVariables.CUR_MS_STAT, bits);
    }
}
