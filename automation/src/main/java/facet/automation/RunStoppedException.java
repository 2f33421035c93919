package facet.automation;

/** The {@link FrameListener} asked for the run to end. This is no failure: close the machine as usual. */
public final class RunStoppedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public RunStoppedException() {
        super("the run was stopped", null, false, false);
    }
}
