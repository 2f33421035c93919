package facet.tos.window;

/** The bits of a window's kind, from bit 0. */
public enum Gadget {
    NAME,
    CLOSER,
    FULLER,
    MOVER,
    INFO,
    SIZER,
    UPARROW,
    DNARROW,
    VSLIDE,
    LFARROW,
    RTARROW,
    HSLIDE;

    public boolean isIn(int kind) {
        return (kind & 1 << ordinal()) != 0;
    }
}
