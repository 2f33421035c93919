package facet.gem.kernel;

import facet.state.State;
import facet.state.Stateful;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Every kind of task by its id, so that saved ones can be made again and joined to this machine's parts. */
public final class TaskCatalogue {
    private final Map<Class<? extends Task>, String> ids = new HashMap<>();
    private final Map<String, Supplier<? extends Task>> blanks = new HashMap<>();

    /** {@code blank} makes a task of that kind whose fields are about to be restored. An id never changes. */
    public <T extends Task> void add(String id, Class<T> kind, Supplier<T> blank) {
        if (blanks.put(id, blank) != null || ids.put(kind, id) != null) {
            throw new IllegalStateException("the kind of task \"" + id + "\" is listed twice");
        }
    }

    void exchange(State state, List<Task> tasks) {
        List<Saved> saved = new ArrayList<>(tasks.stream().map(Saved::new).toList());
        state.parts("tasks", saved, () -> new Saved(null));
        if (state.restoring()) {
            tasks.clear();
            saved.forEach(each -> tasks.add(Objects.requireNonNull(each.task)));
        }
    }

    /** A task's kind, and then the task, which is yet to be made if it is being read. */
    private final class Saved implements Stateful {
        private @Nullable Task task;

        Saved(@Nullable Task task) {
            this.task = task;
        }

        @Override
        public void exchange(State state) {
            String id = state.text("kind", task == null ? "" : ids.getOrDefault(task.getClass(), ""));
            Supplier<? extends Task> blank = blanks.get(id);
            if (blank == null) {
                throw new IllegalArgumentException(
                        "an unknown kind of task" + (task == null ? "" : ": " + task.getClass()));
            }
            task = task == null ? blank.get() : task;
            state.part("task", task);
        }
    }
}
