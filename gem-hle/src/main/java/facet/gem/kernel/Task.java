package facet.gem.kernel;

import facet.state.Stateful;

/**
 * System work that takes more than an instant. All that it needs between steps is in its saved fields, never on the
 * Java stack, so a machine can be saved at any moment. Each kind is made known to the {@link TaskCatalogue}.
 */
public interface Task extends Stateful {
    /**
     * Does the next piece of work and returns whether the task is finished. Tasks that it starts with {@link
     * Kernel#start} run before its next step.
     */
    boolean step();

    /** Whether the next step can be taken. Asking changes nothing. */
    default boolean isReady() {
        return true;
    }

    /** Whether other processes get their turn before the next step. Only the AES's tasks allow that. */
    default boolean yields() {
        return false;
    }
}
