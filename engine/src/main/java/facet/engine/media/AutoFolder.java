package facet.engine.media;

import facet.disk.DirectoryEntry;
import facet.disk.DosPath;
import facet.disk.VolumeException;
import facet.disk.archive.Member;
import facet.disk.name.DosName;
import java.util.List;
import java.util.Optional;

/** Tells the user of an AUTO folder whose programs will not run. */
final class AutoFolder {
    private static final String NAME = "AUTO";
    private static final String PROGRAMS = "*.PRG";

    private AutoFolder() {}

    static boolean holds(Member file) {
        return file.names().size() == 2
                && file.names().get(0).equalsIgnoreCase(NAME)
                && DosName.matches(PROGRAMS, DosName.inCapitals(file.name()));
    }

    /** @param isGiven false for a folder that is a drive only because of a loose program */
    static Optional<String> whyIdle(Drive drive, boolean isGiven, boolean boots) {
        if (hasPrograms(drive, DosPath.ROOT)) {
            String cause = isGiven ? "it is not on the boot drive" : "give that folder itself to boot from it";
            return boots ? Optional.empty() : Optional.of(drive.name() + ": its AUTO folder does not run; " + cause);
        }
        // People pack a disk's folder, and not its contents.
        List<DirectoryEntry> folders = isGiven
                ? list(drive, DosPath.ROOT).stream()
                        .filter(DirectoryEntry::isFolder)
                        .toList()
                : List.of();
        return Optional.of(folders)
                .filter(all -> all.size() == 1)
                .map(all -> DosPath.ROOT.child(all.get(0).name()))
                .filter(only -> hasPrograms(drive, only))
                .map(only -> drive.name() + ": the AUTO folder in " + only.name()
                        + " does not run, since it is not in the root; give that folder itself to boot from it");
    }

    static boolean hasPrograms(Drive drive) {
        return hasPrograms(drive, DosPath.ROOT);
    }

    private static boolean hasPrograms(Drive drive, DosPath parent) {
        return list(drive, parent.child(NAME)).stream()
                .anyMatch(entry -> entry.isFile() && DosName.matches(PROGRAMS, entry.name()));
    }

    private static List<DirectoryEntry> list(Drive drive, DosPath folder) {
        try {
            return drive.volume().list(folder);
        } catch (VolumeException absent) {
            return List.of();
        }
    }
}
