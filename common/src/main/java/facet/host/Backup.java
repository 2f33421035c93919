package facet.host;

import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;

/**
 * Earlier contents of a file, as they lie in the {@link BackupStore}.
 *
 * @param original where the file was, as a real path
 * @param copy the plain file that holds the contents
 * @param run the folder with all that one run has kept
 * @param number counts that run's copies of this file, from 1
 * @param wasFound false for contents that the same run had itself written
 */
public record Backup(Path original, Path copy, Path run, Instant when, int number, boolean wasFound) {
    /**
     * Those that undo the last run among {@code backups}: the files as that run found them. If it found none, each as
     * it last wrote it.
     */
    public static List<Backup> undoingLastRun(List<Backup> backups) {
        Path last =
                backups.stream().map(Backup::run).max(Comparator.naturalOrder()).orElse(null);
        BinaryOperator<Backup> better =
                BinaryOperator.maxBy(Comparator.comparing(Backup::wasFound).thenComparingInt(Backup::number));
        Map<Path, Backup> byFile = new TreeMap<>();
        backups.stream()
                .filter(backup -> backup.run.equals(last))
                .forEach(backup -> byFile.merge(backup.original, backup, better));
        List<Backup> found = byFile.values().stream().filter(Backup::wasFound).toList();
        return found.isEmpty() ? List.copyOf(byFile.values()) : found;
    }
}
