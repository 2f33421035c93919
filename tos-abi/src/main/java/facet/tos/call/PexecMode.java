package facet.tos.call;

/** What Pexec is to do. */
public final class PexecMode {
    public static final int LOAD_AND_GO = 0;
    public static final int LOAD = 3;
    public static final int GO = 4;
    public static final int CREATE_BASEPAGE = 5;
    public static final int GO_AND_FREE = 6;

    private PexecMode() {}
}
