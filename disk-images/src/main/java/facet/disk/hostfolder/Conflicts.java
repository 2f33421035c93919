package facet.disk.hostfolder;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import facet.disk.DosPath;
import facet.disk.VolumeException;
import facet.disk.hostfolder.FolderChanges.Entry;
import facet.host.FileStamp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Where the host's folder has changed under a guest's earlier changes. The host's side wins. */
final class Conflicts {
    private final HostFolder host;
    private final Tree asOnHost;
    private final FolderChanges changes;
    private final Set<String> accountedFor = new HashSet<>();
    private final Set<String> found = new TreeSet<>();

    Conflicts(HostFolder host, FolderChanges changes) {
        this.host = host;
        this.changes = changes;
        asOnHost = new Tree(host);
        accountedFor.addAll(changes.deleted());
        changes.entries().forEach(entry -> accountedFor.add(entry.origin()));
    }

    /** The host's entries that {@link #resolved} has let win. */
    Set<String> found() {
        return found;
    }

    FolderChanges resolved() {
        changes.seen().forEach((origin, stamp) -> {
            if (host.look(host.resolve(origin))
                    .filter(now -> !stamp.equals(FileStamp.of(now)))
                    .isPresent()) {
                found.add(origin);
            }
        });
        return new FolderChanges(entriesThatStay(), deletionsThatStay(), changes.seen());
    }

    private List<Entry> entriesThatStay() {
        List<Entry> staying = new ArrayList<>();
        Set<DosPath> folders = new HashSet<>(Set.of(DosPath.ROOT));
        for (Entry entry : changes.entries()) {
            Node rival = rivalOf(entry);
            String origin = rival == null ? entry.origin() : host.relative(Objects.requireNonNull(rival.origin));
            boolean merges = rival != null
                    && rival.isFolder
                    && entry.isFolder()
                    && entry.origin().isEmpty();
            if (rival != null && !merges) {
                found.add(origin);
            } else if (!found.contains(origin) && folders.contains(entry.path().parent())) {
                staying.add(merges && rival != null ? entry.lyingAt(origin, rival.hostName) : entry);
                folders.add(entry.path());
            }
        }
        return staying;
    }

    /** What the host has since put under a name that the guest has given. */
    private @Nullable Node rivalOf(Entry entry) {
        try {
            Node node = entry.origin().isEmpty() || entry.isMoved() ? asOnHost.find(entry.path()) : null;
            return node != null && node.origin != null && !accountedFor.contains(host.relative(node.origin))
                    ? node
                    : null;
        } catch (VolumeException noSuchFolder) {
            return null;
        }
    }

    /** The deepest first, since a folder comes back with anything in it. */
    private List<String> deletionsThatStay() {
        List<String> staying = new ArrayList<>();
        for (String origin :
                changes.deleted().stream().sorted(Comparator.reverseOrder()).toList()) {
            if (holdsSomethingNew(host.resolve(origin))) {
                found.add(origin);
            } else if (!found.contains(origin)) {
                staying.add(origin);
            }
        }
        return staying;
    }

    private boolean holdsSomethingNew(Path folder) {
        try {
            return Files.isDirectory(folder, NOFOLLOW_LINKS)
                    && host.entries(folder).stream()
                            .map(host::relative)
                            .anyMatch(inside -> !accountedFor.contains(inside) || found.contains(inside));
        } catch (IOException unreadable) {
            return false;
        }
    }
}
