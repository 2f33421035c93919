package facet.gem.kernel;

/** Thrown for a documented call, or a use of one, that the built-in system lacks. The kernel reports it by name. */
public final class UnsupportedCall extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** {@code name} is the C binding's, with the missing case if there is one: "v_pline with a width above 1". */
    public UnsupportedCall(String name) {
        super(name, null, false, false);
    }
}
