package facet.gem.aes.object;

/** The bits of ob_state, from bit 0. */
public enum ObjectState {
    SELECTED,
    CROSSED,
    CHECKED,
    DISABLED,
    OUTLINED,
    SHADOWED,
    /** An icon's white mask is left out. */
    WHITEBAK;

    public int mask() {
        return 1 << ordinal();
    }

    public boolean isIn(int state) {
        return (state & mask()) != 0;
    }

    public int setIn(int state, boolean on) {
        return on ? state | mask() : state & ~mask();
    }
}
