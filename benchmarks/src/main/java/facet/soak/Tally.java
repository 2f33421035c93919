package facet.soak;

import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** How often each thing of each kind has happened. */
final class Tally {
    private final Map<String, Map<String, Integer>> kinds = new TreeMap<>();

    void count(String kind, String thing) {
        of(kind).merge(thing, 1, Integer::sum);
    }

    Map<String, Integer> of(String kind) {
        return kinds.computeIfAbsent(kind, absent -> new TreeMap<>());
    }

    int total(String kind) {
        return of(kind).values().stream().mapToInt(Integer::intValue).sum();
    }

    @Override
    public String toString() {
        return kinds.entrySet().stream()
                .map(kind -> "  " + kind.getKey() + ": " + kind.getValue())
                .collect(Collectors.joining("\n"));
    }
}
