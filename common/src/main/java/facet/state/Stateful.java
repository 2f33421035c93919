package facet.state;

/** A part of a machine whose state can be saved, and restored into a part that was built the same way. */
public interface Stateful {
    /** Passes every saved field through {@code state}, as in {@code count = state.int32("count", count)}. */
    void exchange(State state);

    /** Of its section, up to 255. Raise it only if an older Facet would go wrong on what this one saves. */
    default int sectionVersion() {
        return 1;
    }
}
