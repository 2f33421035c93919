package facet.engine.files;

import facet.automation.error.BadInputException;
import facet.disk.hostfolder.Hidden;
import facet.host.HostFiles;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/**
 * What a folder drive leaves out, so that a second run sees what the first did: the run's outputs, the data folder,
 * and the logs, recordings and snapshots of other runs.
 */
final class OwnFiles implements Hidden {
    private final Set<Path> entries = new HashSet<>();
    private final Set<Path> folders = new HashSet<>();

    /** A file, or a folder with all that it holds. It need not exist yet. */
    void add(Path entry) {
        Path real = HostFiles.real(entry);
        entries.add(real);
        for (Path folder = real.getParent(); folder != null && !folders.contains(folder); folder = folder.getParent()) {
            folders.add(folder);
        }
    }

    /** Only files with the usual names are opened to find out, since a folder may be large or far away. */
    @Override
    public boolean includes(Path entry) {
        String name = entry.toString();
        try {
            return entries.contains(entry)
                    || ((name.endsWith(".vdi") || name.endsWith(".log")) && FileKind.LOG.isDeclaredBy(entry))
                    || (name.endsWith(".script") && FileKind.SCRIPT.isDeclaredBy(entry))
                    || ((name.endsWith(".snap") || name.endsWith(".snapshot"))
                            && FileKind.SNAPSHOT.isDeclaredBy(entry));
        } catch (BadInputException unreadable) {
            return false;
        }
    }

    @Override
    public boolean liesIn(Path folder) {
        return folders.contains(folder);
    }
}
