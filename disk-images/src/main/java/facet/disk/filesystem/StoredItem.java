package facet.disk.filesystem;

import facet.disk.DirectoryEntry;
import java.util.List;
import java.util.function.Supplier;

/**
 * A file or folder of a disk or an archive, under the names that are stored there, whatever they hold.
 *
 * @param contents for a damaged file, fewer bytes than its entry's size
 */
public record StoredItem(List<String> names, DirectoryEntry entry, Supplier<byte[]> contents) {
    /** As in {@code AUTO\X.PRG}. */
    public String path() {
        return String.join("\\", names);
    }
}
