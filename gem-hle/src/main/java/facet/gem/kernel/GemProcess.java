package facet.gem.kernel;

import facet.m68k.Registers;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.call.TrapFrame;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of execution: its registers, its own supervisor stack, and the system calls that it is inside. Calls nest
 * when an interrupt handler or a child program makes one. The outermost activation is the process itself.
 */
final class GemProcess implements Stateful {
    /** Deeper than any real nesting; it bounds what a program can pile up by leaving calls without returning. */
    static final int MAX_NESTING = 64;

    final int id;
    final Registers registers;

    private final TaskCatalogue catalogue;
    private final List<Activation> activations = new ArrayList<>();

    GemProcess(int id, int stackTop, TaskCatalogue catalogue) {
        this.id = id;
        this.catalogue = catalogue;
        registers = new Registers(TrapFrame.SYSTEM_STATUS, 0, stackTop);
        activations.add(new Activation(catalogue, stackTop));
    }

    Activation innermost() {
        return activations.get(activations.size() - 1);
    }

    boolean isInCall() {
        return activations.size() > 1;
    }

    boolean isReady() {
        Task task = innermost().top();
        return task != null && task.isReady();
    }

    /** Of the call that many levels out from the innermost; 0 if there is none. */
    int callSite(int levelsOut) {
        return activations.get(Math.max(activations.size() - 1 - levelsOut, 0)).callSite;
    }

    void enterCall(int stackPointer, int callSite) {
        // A call whose frame has been overwritten by this one's was abandoned.
        if (returnTo(stackPointer) && isInCall()) {
            leaveCall();
        }
        if (activations.size() == MAX_NESTING) {
            leaveCall();
        }
        activations.add(new Activation(catalogue, stackPointer));
        innermost().callSite = callSite;
    }

    void leaveCall() {
        activations.remove(activations.size() - 1);
    }

    /** Makes the call that runs on {@code stackPointer} the innermost; false if there is none. */
    boolean returnTo(int stackPointer) {
        for (int depth = activations.size() - 1; depth >= 0; depth--) {
            if (activations.get(depth).stackPointer == stackPointer) {
                dropAbove(activations, depth);
                return true;
            }
        }
        return false;
    }

    /** The innermost call's task of {@code kind}. */
    <T extends Task> @Nullable T find(Class<T> kind) {
        for (Task task : innermost().tasks) {
            if (kind.isInstance(task)) {
                return kind.cast(task);
            }
        }
        return null;
    }

    boolean isInside(Class<? extends Task> kind) {
        return activations.stream().flatMap(call -> call.tasks.stream()).anyMatch(kind::isInstance);
    }

    /** Drops all that has begun since the innermost task of {@code kind}, and returns that task. */
    <T extends Task> @Nullable T unwindTo(Class<T> kind) {
        for (int depth = activations.size() - 1; depth >= 0; depth--) {
            List<Task> tasks = activations.get(depth).tasks;
            for (int index = tasks.size() - 1; index >= 0; index--) {
                if (kind.isInstance(tasks.get(index))) {
                    dropAbove(activations, depth);
                    dropAbove(tasks, index);
                    return kind.cast(tasks.get(index));
                }
            }
        }
        return null;
    }

    @Override
    public void exchange(State state) {
        state.part("registers", registers);
        state.parts("activations", activations, () -> new Activation(catalogue, 0));
    }

    private static void dropAbove(List<?> stack, int index) {
        while (stack.size() > index + 1) {
            stack.remove(stack.size() - 1);
        }
    }
}
