package facet.disk.hostfolder;

import facet.disk.DosPath;
import facet.disk.DosTimestamp;
import facet.host.FileStamp;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What a guest has done to a folder, as plain values. Host paths count from the folder, with slashes.
 *
 * @param entries each after the folder that holds it
 * @param deleted the host entries that the guest no longer sees
 * @param seen how the host's files that it has changed or deleted were when it last saw them, as far as is known
 */
public record FolderChanges(List<Entry> entries, List<String> deleted, Map<String, FileStamp> seen) {
    /** The host's file may be newer than the snapshot, and must not be overwritten with it. */
    private static final FileStamp UNKNOWN = new FileStamp(-1, FileTime.fromMillis(0));

    /**
     * A file or folder that differs from the host's, or a folder that holds one.
     *
     * @param origin empty if the host does not have it
     * @param contents null if the host's will do
     * @param clusters what it takes of the drive's capacity, or {@link #UNCOUNTED}
     */
    @SuppressWarnings("ArrayRecordComponent")
    public record Entry(
            DosPath path,
            boolean isFolder,
            String firstName,
            int serial,
            String hostName,
            String origin,
            boolean isMoved,
            int attributes,
            @Nullable DosTimestamp timestamp,
            byte @Nullable [] contents,
            int clusters) {
        /** Then only what the host does not have is counted. */
        public static final int UNCOUNTED = -1;

        Entry lyingAt(String place, String name) {
            return new Entry(
                    path, isFolder, firstName, serial, name, place, false, attributes, timestamp, contents, clusters);
        }
    }

    public FolderChanges(List<Entry> entries, List<String> deleted) {
        this(entries, deleted, Map.of());
    }

    static FolderChanges of(Tree tree) {
        List<Entry> entries = new ArrayList<>();
        collect(tree, tree.root, DosPath.ROOT, entries);
        HostFolder host = tree.host();
        if (host == null) {
            return new FolderChanges(entries, List.of(), Map.of());
        }
        Map<String, FileStamp> seen = new TreeMap<>();
        BiConsumer<Path, Node> note = (origin, node) -> {
            if (origin != null && node.stamp != null && !node.isFolder) {
                seen.put(host.relative(origin), node.stamp);
            }
        };
        tree.removals.deleted.forEach(note);
        tree.root.withDescendants().stream()
                .filter(node -> node.contents != null)
                .forEach(node -> note.accept(node.origin, node));
        return new FolderChanges(
                entries,
                tree.removals.deleted.keySet().stream().map(host::relative).toList(),
                seen);
    }

    private static void collect(Tree tree, Node folder, DosPath path, List<Entry> entries) {
        HostFolder host = tree.host();
        for (Node node : folder.children.values()) {
            if (node.withDescendants().stream().anyMatch(below -> below.isChanged || below.clusters > 0)) {
                entries.add(new Entry(
                        path.child(node.name),
                        node.isFolder,
                        node.firstName,
                        node.serial,
                        node.hostName,
                        host == null || node.origin == null ? "" : host.relative(node.origin),
                        node.origin != null && tree.removals.moved.containsKey(node.origin),
                        node.attributes,
                        node.timestamp,
                        node.contents == null ? null : Arrays.copyOf(node.contents, node.size),
                        node.clusters));
                collect(tree, node, path.child(node.name), entries);
            }
        }
    }

    Tree over(@Nullable HostFolder host) {
        Tree tree = new Tree(host);
        Map<DosPath, Node> folders = new HashMap<>(Map.of(DosPath.ROOT, tree.root));
        for (Entry entry : entries) {
            Node folder = folders.get(entry.path.parent());
            if (folder == null || entry.path.isRoot() || entry.path.names().size() > Byte.MAX_VALUE) {
                throw new IllegalArgumentException("no folder holds " + entry.path);
            }
            if (host == null && !entry.isFolder && entry.contents == null) {
                continue;
            }
            Node node = new Node(entry.path.name(), entry.hostName, entry.isFolder);
            node.firstName = entry.firstName;
            node.serial = entry.serial;
            node.origin = host == null || entry.origin.isEmpty() ? null : host.resolve(entry.origin);
            node.attributes = entry.attributes;
            node.timestamp = entry.timestamp;
            if (entry.contents != null) {
                node.contents = entry.contents.clone();
                node.size = entry.contents.length;
                node.stamp = node.origin != null ? seen.getOrDefault(entry.origin, UNKNOWN) : null;
            }
            boolean isNew = node.contents != null || (node.origin == null && node.serial > 0);
            node.clusters = entry.clusters >= 0 ? entry.clusters : isNew ? HostVolume.clustersFor(node.size) : 0;
            node.isChanged = true;
            node.isUnsaved = entry.isMoved || node.origin == null || node.contents != null;
            if (entry.isMoved && node.origin != null) {
                tree.removals.moved.put(node.origin, node);
            }
            folder.children.put(node);
            if (node.isFolder) {
                folders.put(entry.path, node);
            }
        }
        if (host != null) {
            for (String path : deleted) {
                Node gone = new Node("", "", false);
                gone.stamp = seen.get(path);
                tree.removals.deleted.put(host.resolve(path), gone);
            }
        }
        return tree;
    }
}
