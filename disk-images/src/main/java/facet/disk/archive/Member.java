package facet.disk.archive;

import java.util.List;

/**
 * A file out of an archive.
 *
 * @param names those of its folders and then its own; none is empty, {@code .} or {@code ..}
 */
@SuppressWarnings("ArrayRecordComponent")
public record Member(List<String> names, byte[] contents) {
    public String path() {
        return String.join("/", names);
    }

    public String name() {
        return names.get(names.size() - 1);
    }
}
