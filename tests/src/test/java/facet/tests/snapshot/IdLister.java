package facet.tests.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import facet.state.Ids;
import facet.state.State;
import facet.state.Stateful;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Notes every id that a part could save, by the path of its section. It goes through a blank element of each list, so
 * what the machine happens to hold does not matter.
 */
final class IdLister extends State {
    /** An id is followed by [] if it holds bytes, and by / if it is a section. Constants lie under their field. */
    final Map<String, Set<String>> ids = new TreeMap<>();

    final List<String> duplicates = new ArrayList<>();

    private record Section(String path, Set<String> used) {}

    private final Deque<Section> open = new ArrayDeque<>(List.of(new Section("", new HashSet<>())));

    void list(String name, Stateful part) {
        open.push(new Section(name, new HashSet<>()));
        part.exchange(this);
        open.pop();
    }

    void listAll(String name, Stream<String> all) {
        list(name, state -> all.forEach(id -> note(id, "")));
    }

    @Override
    public boolean restoring() {
        return false;
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public long int64(String id, long value) {
        note(id, "");
        return value;
    }

    @Override
    public byte[] blob(String id, byte[] value) {
        note(id, "[]");
        return value;
    }

    @Override
    public void words(String id, short[] values) {
        note(id, "[]");
    }

    @Override
    public <E extends Enum<E>> E choice(String id, E value) {
        listAll(
                open.element().path + "/" + id,
                Stream.of(value.getDeclaringClass().getEnumConstants()).map(Ids::of));
        return super.choice(id, value);
    }

    @Override
    protected boolean enter(String id, int version) {
        boolean isElement = id.matches("[0-9]*");
        if (!isElement) {
            note(id, "/");
        }
        // A stack of tasks has no blank element. Each kind is listed by itself.
        if (id.equals("tasks")) {
            return false;
        }
        open.push(new Section(open.element().path + (isElement ? "" : "/" + id), new HashSet<>()));
        return true;
    }

    @Override
    protected void leave() {
        open.pop();
    }

    @Override
    protected <T> List<T> elements(Collection<T> present, Supplier<T> blank, UnaryOperator<T> exchange) {
        return List.of(exchange.apply(blank.get()));
    }

    private void note(String id, String kind) {
        Section section = open.element();
        assertThat(id).as("an id in %s", section.path).matches("[a-z0-9-]{1,127}");
        if (!section.used.add(id)) {
            duplicates.add(section.path + ": " + id);
        }
        ids.computeIfAbsent(section.path, path -> new LinkedHashSet<>()).add(id + kind);
    }
}
