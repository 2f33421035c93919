package facet.disk.folder;

import facet.disk.DosPath;
import facet.disk.ShortNames;
import facet.disk.VolumeException;
import facet.disk.VolumeException.Reason;
import facet.host.FileStamp;
import facet.host.HostNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The nodes of a volume. It asks the host only about the folders that paths lead through, and keeps names stable. */
final class Tree {
    /** Fsnext lists its folder for each entry, so a larger one is not read again at once. */
    private static final int SMALL_FOLDER = 32;

    private static final long LARGE_LISTING_NANOS = Duration.ofSeconds(1).toNanos();

    final Node root = new Node("", "", true);

    /** Host entries that the guest has deleted, each as it last saw it. */
    final Map<Path, Node> deleted = new TreeMap<>();

    /** Host entries that the guest has renamed to be that node. */
    final Map<Path, Node> moved = new TreeMap<>();

    private final @Nullable HostFolder host;

    Tree(@Nullable HostFolder host) {
        this.host = host;
        root.origin = host != null ? host.root() : null;
    }

    @Nullable
    HostFolder host() {
        return host;
    }

    Node folder(DosPath path) throws VolumeException {
        Node folder = root;
        for (String name : path.names()) {
            Node child = child(folder, name);
            if (child == null || !child.isFolder) {
                throw new VolumeException(Reason.PATH_NOT_FOUND, path);
            }
            folder = child;
        }
        return folder;
    }

    @Nullable
    Node find(DosPath path) throws VolumeException {
        return path.isRoot() ? root : child(folder(path.parent()), path.name());
    }

    List<Node> children(Node folder) {
        list(folder);
        return folder.children.values().stream().sorted(Node.IN_LISTING).toList();
    }

    /** Puts a node under the guest's name for it. A name that was there before gets its host name back. */
    void attach(Node folder, Node node, String name) {
        String former = folder.formerNames.remove(name);
        node.hostName = former != null ? former : name.equals(node.name) ? node.hostName : HostNames.safe(name);
        node.name = name;
        node.isUnsaved = true;
        node.isChanged = true;
        folder.children.put(name, node);
        if (node.origin != null) {
            moved.put(node.origin, node);
        }
    }

    void detach(Node folder, Node node) {
        folder.children.remove(node.name);
        if (node.origin != null) {
            folder.formerNames.put(node.name, node.hostName);
        }
    }

    void delete(Node folder, Node node) {
        detach(folder, node);
        if (node.origin != null) {
            moved.remove(node.origin);
            deleted.put(node.origin, node);
        }
    }

    /** Whether a folder that looks empty holds what the guest cannot see. */
    boolean hidesEntries(Node folder) {
        try {
            return host != null
                    && folder.origin != null
                    && !host.entries(folder.origin).stream().allMatch(this::hasLeft);
        } catch (IOException e) {
            return true;
        }
    }

    private @Nullable Node child(Node folder, String name) {
        Node known = folder.children.get(name);
        if (known != null) {
            if (isStillThere(known)) {
                return known;
            }
            detach(folder, known);
            folder.listedAt = null;
        }
        list(folder);
        return folder.children.get(name);
    }

    private boolean isStillThere(Node node) {
        if (host == null || node.origin == null || node.contents != null) {
            return true;
        }
        BasicFileAttributes now = host.look(node.origin).orElse(null);
        if (now == null || now.isDirectory() != node.isFolder) {
            return node.isFolder && node.hasUnsavedWork();
        }
        see(node, now);
        return true;
    }

    private void list(Node folder) {
        boolean isFresh = folder.listedAt != null
                && folder.children.size() > SMALL_FOLDER
                && System.nanoTime() - folder.listedAt < LARGE_LISTING_NANOS;
        if (host == null || isFresh) {
            return;
        }
        Set<Path> known = new HashSet<>();
        for (Node child : List.copyOf(folder.children.values())) {
            if (!isStillThere(child)) {
                detach(folder, child);
            } else if (child.origin != null) {
                known.add(child.origin);
            }
        }
        Map<String, Node> arrivals = new HashMap<>();
        for (Path entry : entriesOf(host, folder).stream().sorted().toList()) {
            if (!known.contains(entry) && !hasLeft(entry)) {
                host.look(entry).ifPresent(found -> {
                    Node node = new Node("", HostNames.of(entry), found.isDirectory());
                    node.origin = entry;
                    see(node, found);
                    arrivals.put(distinct(node.hostName, arrivals.keySet()), node);
                });
            }
        }
        name(folder, arrivals);
        folder.listedAt = System.nanoTime();
    }

    /** Two names may read the same: in two Unicode forms, or with bytes that are not UTF-8. */
    private static String distinct(String name, Set<String> taken) {
        String distinct = name;
        for (int number = 2; taken.contains(distinct); number++) {
            distinct = HostNames.numbered(name, number);
        }
        return distinct;
    }

    /** A folder that cannot be read is an empty one. */
    private static List<Path> entriesOf(HostFolder host, Node folder) {
        try {
            return folder.origin != null ? host.entries(folder.origin) : List.of();
        } catch (IOException e) {
            return List.of();
        }
    }

    private static void name(Node folder, Map<String, Node> arrivals) {
        for (Map.Entry<String, String> former : Map.copyOf(folder.formerNames).entrySet()) {
            Node returned = arrivals.remove(former.getValue());
            if (returned != null) {
                folder.formerNames.remove(former.getKey());
                add(folder, returned, former.getKey());
            }
        }
        if (!arrivals.isEmpty()) {
            Map<String, String> names = ShortNames.assign(arrivals.keySet(), folder.children.keySet());
            arrivals.forEach((hostName, node) -> add(folder, node, names.getOrDefault(hostName, hostName)));
            folder.formerNames.keySet().removeAll(folder.children.keySet());
        }
    }

    private static void add(Node folder, Node node, String name) {
        node.name = name;
        node.firstName = name;
        node.isChanged = !name.equals(ShortNames.plain(node.hostName));
        folder.children.put(name, node);
    }

    private static void see(Node node, BasicFileAttributes found) {
        FileStamp stamp = FileStamp.of(found);
        if (!node.isFolder && node.stamp != null && !node.stamp.equals(stamp)) {
            node.timestamp = null;
        }
        node.stamp = stamp;
        node.fileKey = found.fileKey();
        node.isReadOnlyOnHost = node.origin != null && !Files.isWritable(node.origin);
        node.size = node.isFolder ? 0 : (int) stamp.size();
    }

    private boolean hasLeft(Path entry) {
        return deleted.containsKey(entry) || moved.containsKey(entry);
    }
}
