package facet.tos.call;

/** The bits by which evnt_multi is asked for events, and tells which came. */
public final class Events {
    public static final int MU_KEYBD = 0x01;
    public static final int MU_BUTTON = 0x02;
    public static final int MU_M1 = 0x04;
    public static final int MU_M2 = 0x08;
    public static final int MU_MESAG = 0x10;
    public static final int MU_TIMER = 0x20;

    private Events() {}
}
