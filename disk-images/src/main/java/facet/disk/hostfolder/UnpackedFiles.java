package facet.disk.hostfolder;

import facet.disk.DosPath;
import facet.disk.VolumeException;
import facet.disk.archive.Member;
import facet.disk.name.ShortNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** An archive's files as a volume in memory, under 8.3 names. */
public final class UnpackedFiles {
    private UnpackedFiles() {}

    public static HostVolume volumeOf(List<Member> files) throws VolumeException {
        HostVolume volume = HostVolume.inMemory();
        fill(volume, DosPath.ROOT, files);
        return volume;
    }

    /** Of two entries with one name, a folder or else the first counts. */
    private static void fill(HostVolume volume, DosPath folder, List<Member> files) throws VolumeException {
        int depth = folder.names().size();
        Map<String, List<Member>> byName = new TreeMap<>();
        files.forEach(file -> byName.computeIfAbsent(file.names().get(depth), name -> new ArrayList<>())
                .add(file));
        Map<String, String> shortNames = ShortNames.assign(byName.keySet(), Set.of());
        for (Map.Entry<String, List<Member>> named : byName.entrySet()) {
            DosPath path = folder.child(shortNames.getOrDefault(named.getKey(), ""));
            List<Member> inside = named.getValue().stream()
                    .filter(file -> file.names().size() > depth + 1)
                    .toList();
            if (inside.isEmpty()) {
                volume.put(path, named.getValue().get(0).contents(), HostVolume.UNDATED);
            } else {
                volume.makeFolder(path, HostVolume.UNDATED);
                fill(volume, path, inside);
            }
        }
    }
}
