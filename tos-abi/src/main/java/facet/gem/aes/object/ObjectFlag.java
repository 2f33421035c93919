package facet.gem.aes.object;

/** The bits of ob_flags, from bit 0. */
public enum ObjectFlag {
    SELECTABLE,
    DEFAULT,
    EXIT,
    EDITABLE,
    RBUTTON,
    LASTOB,
    TOUCHEXIT,
    HIDETREE,
    INDIRECT;

    public int mask() {
        return 1 << ordinal();
    }
}
