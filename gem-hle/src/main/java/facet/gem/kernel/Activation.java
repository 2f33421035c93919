package facet.gem.kernel;

import facet.state.State;
import facet.state.Stateful;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One system call in progress. It ends once its tasks are done and its time has passed. */
final class Activation implements Stateful {
    private final TaskCatalogue catalogue;

    /** A stack: the last is the one that runs. */
    final List<Task> tasks = new ArrayList<>();

    /** The supervisor stack pointer while it runs, by which it is recognised when interrupts and guest code return. */
    int stackPointer;

    /** The address of the trap instruction. */
    int callSite;

    /** Cycles that must pass before the next step. */
    long debt;

    Activation(TaskCatalogue catalogue, int stackPointer) {
        this.catalogue = catalogue;
        this.stackPointer = stackPointer;
    }

    /** They run in the order given, before those that are already here. */
    void push(Task... next) {
        for (int i = next.length - 1; i >= 0; i--) {
            tasks.add(next[i]);
        }
    }

    @Nullable
    Task top() {
        return tasks.isEmpty() ? null : tasks.get(tasks.size() - 1);
    }

    @Override
    public void exchange(State state) {
        stackPointer = state.int32("stack-pointer", stackPointer);
        callSite = state.int32("call-site", callSite);
        debt = state.int64("debt", debt);
        catalogue.exchange(state, tasks);
    }
}
