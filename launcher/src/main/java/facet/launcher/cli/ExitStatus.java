package facet.launcher.cli;

/** What the process tells its caller. A failure of the machine's brings its own status. */
final class ExitStatus {
    static final int SUCCESS = 0;
    /** An expectation failed, or what was compared differs. */
    static final int MISMATCH = 1;
    /** Bad usage or unreadable input. */
    static final int BAD_INPUT = 2;
    /** A fault in Facet itself, which must not pass for a verdict on the guest. EX_SOFTWARE of sysexits.h. */
    static final int INTERNAL_ERROR = 70;

    /** Any failure of {@code exec}'s own, whose other statuses are the guest's. As in env and timeout. */
    static final int EXEC_FAILED = 125;

    private ExitStatus() {}
}
