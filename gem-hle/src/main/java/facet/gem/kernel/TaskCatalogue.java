package facet.gem.kernel;

import facet.state.State;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Every kind of task, so that saved ones can be made again and joined to this machine's parts. */
public final class TaskCatalogue {
    private final Map<String, Supplier<? extends Task>> blanks = new HashMap<>();

    /** {@code blank} makes a task of that kind whose fields are about to be restored. */
    public <T extends Task> void add(Class<T> kind, Supplier<T> blank) {
        if (blanks.put(kind.getSimpleName(), blank) != null) {
            throw new IllegalStateException("two kinds of task are named " + kind.getSimpleName());
        }
    }

    void exchange(State state, List<Task> tasks) {
        List<String> kinds = new ArrayList<>();
        for (Task task : tasks) {
            kinds.add(task.getClass().getSimpleName());
        }
        state.values(kinds, "", state::text);
        for (int i = 0; i < kinds.size(); i++) {
            Supplier<? extends Task> blank = blanks.get(kinds.get(i));
            if (blank == null) {
                throw new IllegalArgumentException("unknown kind of task: " + kinds.get(i));
            }
            if (state.restoring()) {
                tasks.add(blank.get());
            }
            tasks.get(i).exchange(state);
        }
    }
}
