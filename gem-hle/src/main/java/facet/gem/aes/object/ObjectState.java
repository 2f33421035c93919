package facet.gem.aes.object;

/** The bits of ob_state, from bit 0. */
public enum ObjectState {
    SELECTED,
    CROSSED,
    CHECKED,
    DISABLED,
    OUTLINED,
    SHADOWED;

    int mask() {
        return 1 << ordinal();
    }
}
