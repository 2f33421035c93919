package facet.disk;

import facet.disk.name.DosName;
import java.util.ArrayList;
import java.util.List;

/**
 * A place on a volume, as the {@linkplain DosName#normalise normalised} names that lead to it from the root. It has no
 * drive letter, and never holds {@code .} or {@code ..}: the root is its own parent, so no path leaves its volume.
 */
public record DosPath(List<String> names) {
    public static final DosPath ROOT = new DosPath(List.of());

    public DosPath {
        List<String> resolved = new ArrayList<>();
        for (String given : names) {
            String name = DosName.normalise(given);
            if (name.equals(DosName.PARENT)) {
                if (!resolved.isEmpty()) {
                    resolved.remove(resolved.size() - 1);
                }
            } else if (!name.isEmpty() && !name.equals(DosName.SELF)) {
                resolved.add(name);
            }
        }
        names = List.copyOf(resolved);
    }

    /** A path such as {@code \AUTO\x.prg}, counted from the root. */
    public static DosPath parse(String path) {
        return ROOT.resolve(path);
    }

    /** Where {@code path} leads from this folder, or from the root if it starts with a backslash. */
    public DosPath resolve(String path) {
        List<String> joined = new ArrayList<>(path.startsWith("\\") ? List.of() : names);
        joined.addAll(List.of(path.split("\\\\", -1)));
        return new DosPath(joined);
    }

    /** The entry of this folder with that name, in which a backslash is an ordinary character. */
    public DosPath child(String name) {
        List<String> joined = new ArrayList<>(names);
        joined.add(name);
        return new DosPath(joined);
    }

    public DosPath parent() {
        return child(DosName.PARENT);
    }

    /** The last name; empty for the root. */
    public String name() {
        return isRoot() ? "" : names.get(names.size() - 1);
    }

    public boolean isRoot() {
        return names.isEmpty();
    }

    /** Whether this is {@code folder} or lies anywhere inside it. */
    public boolean startsWith(DosPath folder) {
        int depth = folder.names.size();
        return depth <= names.size() && names.subList(0, depth).equals(folder.names);
    }

    /** As in {@code \AUTO\X.PRG}. */
    @Override
    public String toString() {
        return "\\" + String.join("\\", names);
    }
}
