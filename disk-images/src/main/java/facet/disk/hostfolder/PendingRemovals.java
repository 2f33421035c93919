package facet.disk.hostfolder;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/** The host's entries that have left their places for the guest, but not yet on the host. */
final class PendingRemovals {
    /** Host entries that the guest has deleted, each as it last saw it. */
    final NavigableMap<Path, Node> deleted = new TreeMap<>();

    /** Host entries that the guest has renamed to be that node. */
    final NavigableMap<Path, Node> moved = new TreeMap<>();

    /** Takes note that the host's entry {@code from}, which the guest had moved or deleted, is now {@code to}. */
    void follow(Path from, Path to) {
        for (NavigableMap<Path, Node> gone : List.of(deleted, moved)) {
            for (Path old : keysWithin(gone, from)) {
                Node node = Objects.requireNonNull(gone.remove(old));
                gone.put(follow(old, from, to), node);
                for (Node below : node.withDescendants()) {
                    below.origin = below.origin == null ? null : follow(below.origin, from, to);
                }
            }
        }
    }

    /** What was deleted through a link only made way for deleting the link, and stays where the link leads. */
    void spareBeyond(Path link) {
        keysWithin(deleted, link).forEach(deleted::remove);
    }

    private static Path follow(Path path, Path from, Path to) {
        return path.startsWith(from) ? to.resolve(from.relativize(path)) : path;
    }

    /** Paths sort as text does, on some hosts in any letter case, so those that start alike lie together. */
    private static List<Path> keysWithin(NavigableMap<Path, Node> gone, Path folder) {
        String start = folder.toString();
        List<Path> within = new ArrayList<>();
        for (Path key = gone.ceilingKey(folder);
                key != null && key.toString().regionMatches(true, 0, start, 0, start.length());
                key = gone.higherKey(key)) {
            if (key.startsWith(folder)) {
                within.add(key);
            }
        }
        return within;
    }

    boolean hasLeft(Path entry) {
        return deleted.containsKey(entry) || moved.containsKey(entry);
    }
}
