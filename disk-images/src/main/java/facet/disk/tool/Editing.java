package facet.disk.tool;

import facet.disk.DirectoryEntry;
import facet.disk.DosPath;
import facet.disk.DosTimestamp;
import facet.disk.VolumeException;
import facet.disk.filesystem.FatVolume;
import facet.disk.filesystem.FolderFiller;
import facet.disk.filesystem.Survey;
import facet.disk.format.MediumFile;
import facet.disk.hostfolder.HostVolume;
import facet.disk.name.ShortNames;
import facet.host.HostFiles;
import facet.host.HostNames;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Adds host files to a volume and removes its own. After a failure the volume is half changed: do not save it. */
public final class Editing {
    private final FatVolume volume;
    private final Consumer<String> notices;

    public Editing(FatVolume volume, Consumer<String> notices) {
        this.volume = volume;
        this.notices = notices;
    }

    /**
     * Adds to a folder that is made if need be. A folder comes with all that it holds but hidden files. A file
     * replaces the volume's of that name.
     */
    public void add(List<Path> files, DosPath folder) throws IOException, VolumeException {
        FolderFiller target = volume.fillRoot();
        for (String name : folder.names()) {
            target = target.folder(name, HostVolume.UNDATED);
        }
        add(files, target);
    }

    private void add(List<Path> files, FolderFiller folder) throws IOException, VolumeException {
        Map<String, Path> byName = new LinkedHashMap<>();
        for (Path file : files) {
            String name = HostNames.of(file.toAbsolutePath().normalize());
            if (byName.put(name, file) != null) {
                throw new FileSystemException(file.toString(), null, "a second file of that name");
            }
        }
        Map<String, String> shortNames = ShortNames.assign(byName.keySet(), Set.of());
        for (Map.Entry<String, Path> named : byName.entrySet()) {
            Path file = named.getValue();
            DosPath path = folder.path().child(shortNames.getOrDefault(named.getKey(), ""));
            DosTimestamp timestamp = DosTimestamp.of(
                    LocalDateTime.ofInstant(Files.getLastModifiedTime(file).toInstant(), ZoneId.systemDefault()));
            if (!path.name().equalsIgnoreCase(named.getKey())) {
                boolean replaces = folder.holdsFile(path.name());
                notices.accept(file + " becomes " + path + (replaces ? ", and replaces the file of that name" : ""));
            }
            if (!Files.isDirectory(file)) {
                folder.put(path.name(), HostFiles.read(file, MediumFile.MAX_MEGABYTES << 20), timestamp);
            } else if (path.names().size() < Survey.MAX_DEPTH) {
                add(visibleIn(file), folder.folder(path.name(), timestamp));
            } else {
                throw new FileSystemException(file.toString(), null, "folders lie too deep");
            }
        }
    }

    /** All of a folder that is not hidden, sorted. */
    public static List<Path> visibleIn(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !HostNames.of(entry).startsWith("."))
                    .sorted(Comparator.comparing(HostNames::of))
                    .toList();
        }
    }

    /** Only {@code withContents} removes a folder that is not empty, or a read-only file. */
    public void remove(DosPath path, boolean withContents) throws VolumeException {
        DirectoryEntry entry =
                volume.find(path).orElseThrow(() -> new VolumeException(VolumeException.Reason.FILE_NOT_FOUND, path));
        if (path.names().size() > Survey.MAX_DEPTH) {
            throw new VolumeException(VolumeException.Reason.DAMAGED, path);
        }
        if (entry.isFile()) {
            if (withContents) {
                volume.setAttributes(path, 0);
            }
            volume.delete(path);
            return;
        }
        for (DirectoryEntry inside : withContents && !path.isRoot() ? volume.list(path) : List.<DirectoryEntry>of()) {
            if (!inside.isDots() && !inside.isLabel()) {
                remove(path.child(inside.name()), true);
            }
        }
        volume.removeFolder(path);
    }
}
