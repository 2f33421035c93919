package facet.engine.files;

import facet.host.HostFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Files, which need not exist, to be recognised by any path that leads to them. */
final class FileSet {
    private final Set<Path> paths = new HashSet<>();

    /** Only paths that share a clue are compared, since that takes a call to the host for each. */
    private final Map<Object, List<Path>> byClue = new HashMap<>();

    /** Whether that path is new. */
    boolean add(Path file) {
        if (!paths.add(file)) {
            return false;
        }
        for (Object clue : cluesTo(file)) {
            byClue.computeIfAbsent(clue, first -> new ArrayList<>(1)).add(file);
        }
        return true;
    }

    boolean hasPath(Path file) {
        return paths.contains(file);
    }

    boolean holds(Path file) {
        return hasPath(file)
                || (!paths.isEmpty()
                        && cluesTo(file).stream()
                                .flatMap(clue -> byClue.getOrDefault(clue, List.of()).stream())
                                .anyMatch(other -> UserFiles.areSame(file, other)));
    }

    /** Its real path, and what its hard links have in common. */
    private static List<Object> cluesTo(Path file) {
        try {
            BasicFileAttributes found = Files.readAttributes(file, BasicFileAttributes.class);
            return List.of(HostFiles.real(file), Objects.requireNonNullElse(found.fileKey(), found.size()));
        } catch (IOException missing) {
            return List.of(HostFiles.real(file));
        }
    }
}
