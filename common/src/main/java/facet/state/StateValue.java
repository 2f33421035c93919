package facet.state;

/** An immutable value that can be saved. Restoring makes a new one. */
public interface StateValue<T extends StateValue<T>> {
    /** Passes every field through {@code state}, and returns the value that has the results. */
    T exchange(State state);
}
