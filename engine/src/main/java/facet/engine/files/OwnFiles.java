package facet.engine.files;

import facet.automation.error.BadInputException;
import facet.disk.hostfolder.Hidden;
import facet.host.HostFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a folder drive leaves out, so that a second run sees what the first did: the outputs that are named here, and
 * those of other runs that can be known by their content.
 */
public final class OwnFiles implements Hidden {
    /** Only files with the usual names are opened to find out, since a folder may be large or far away. */
    private static final Map<String, List<FileKind>> KINDS_BY_EXTENSION = Map.of(
            "vdi", List.of(FileKind.LOG),
            "log", List.of(FileKind.LOG),
            "txt", List.of(FileKind.LOG),
            "script", List.of(FileKind.SCRIPT),
            "snap", List.of(FileKind.SNAPSHOT),
            "snapshot", List.of(FileKind.SNAPSHOT),
            "png", List.of(FileKind.SCREENSHOT, FileKind.DRAWING),
            "gif", List.of(FileKind.ANIMATION),
            "xml", List.of(FileKind.REPORT),
            "html", List.of(FileKind.PAGE));

    private final Set<Path> entries = new HashSet<>();
    private final Set<Path> folders = new HashSet<>();
    private final List<OwnFiles> shared = new ArrayList<>();

    /** A file, or a folder with all that it holds. It need not exist yet. */
    public void add(Path entry) {
        Path real = HostFiles.real(entry);
        entries.add(real);
        for (Path folder = real.getParent(); folder != null && !folders.contains(folder); folder = folder.getParent()) {
            folders.add(folder);
        }
    }

    /** Those of several runs, which are not added to any more. */
    void share(OwnFiles others) {
        shared.add(others);
    }

    @Override
    public boolean includes(Path entry) {
        String name = entry.toString();
        List<FileKind> kinds = KINDS_BY_EXTENSION.getOrDefault(name.substring(name.lastIndexOf('.') + 1), List.of());
        try {
            return entries.contains(entry)
                    || shared.stream().anyMatch(others -> others.entries.contains(entry))
                    || kinds.stream().anyMatch(kind -> kind.isFacets(entry));
        } catch (BadInputException unreadable) {
            return false;
        }
    }

    @Override
    public boolean liesIn(Path folder) {
        return folders.contains(folder) || shared.stream().anyMatch(others -> others.liesIn(folder));
    }
}
