package facet.engine.media;

import static facet.engine.media.DiskPrograms.ACCESSORY_EXTENSION;

import facet.automation.error.BadInputException;
import facet.disk.DirectoryEntry;
import facet.disk.DosPath;
import facet.disk.Volume;
import facet.disk.VolumeException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Drive A with all that is to be loaded in its root, so that {@code --save-disk} has what a loose program writes. */
final class BootDisk {
    /** What a 720K disk's FAT has room for. */
    private static final int MOST_BYTES = 1700 << 10;

    private final Disk boot;
    private final List<Drive> disks;
    private final Map<DosPath, byte[]> laid = new LinkedHashMap<>();
    private final List<DosPath> wanted = new ArrayList<>();
    private final @Nullable String program;
    private final @Nullable Overlay overlay;

    /** The accessories and the program are GEMDOS paths on the {@code disks}, of which {@code boot} is one. */
    BootDisk(Disk boot, List<Drive> disks, List<String> accessories, @Nullable String toStart) {
        this.boot = boot;
        this.disks = disks;
        try {
            for (String accessory : accessories) {
                wanted.add(bringToRoot(accessory, ACCESSORY_EXTENSION));
            }
            program = toStart != null ? onFloppy(toStart) : null;
            List<DosPath> unwanted = DiskPrograms.rootAccessories(boot).stream()
                    .filter(file -> !wanted.contains(file))
                    .toList();
            overlay = laid.isEmpty() && unwanted.isEmpty() ? null : new Overlay(boot.sectors(), laid, unwanted);
        } catch (VolumeException e) {
            throw new BadInputException(
                    boot.name() + ": cannot be given the files that are to be loaded: " + e.getMessage());
        }
    }

    /** What goes into the drive. */
    Disk disk() {
        return overlay == null ? boot : boot.holding(overlay.disk());
    }

    /** Null if the disk will do as it is. */
    @Nullable
    Overlay overlay() {
        return overlay;
    }

    /** In the order in which a ROM finds them. */
    List<String> accessories() {
        return DiskPrograms.rootAccessories(disk()).stream()
                .map(boot::gemdosPath)
                .toList();
    }

    @Nullable
    String program() {
        return program;
    }

    private String onFloppy(String path) throws VolumeException {
        boolean isOnFloppy = path.charAt(0) < Floppies.letterOf(Floppies.DRIVES);
        return isOnFloppy ? path : boot.gemdosPath(bringToRoot(path, extensionOf(path)));
    }

    /** With its {@link Companions}, of which only the resource file may hide a file of the disk's own. */
    private DosPath bringToRoot(String gemdosPath, String extension) throws VolumeException {
        Drive source = disks.stream()
                .filter(disk -> disk.letter() == gemdosPath.charAt(0))
                .findFirst()
                .orElseThrow();
        DosPath file = DosPath.parse(gemdosPath.substring(2));
        String stem = file.name().replaceFirst("\\..*", "");
        DosPath target = DosPath.ROOT.child(stem + extension);
        if (source.letter() == boot.letter() && file.equals(target)) {
            return target;
        }
        Volume volume = source.volume();
        byte[] contents = volume.read(file);
        lay(target, contents, gemdosPath);
        Companions companions = new Companions(stem, contents);
        for (DirectoryEntry entry : volume.list(file.parent())) {
            DosPath inRoot = DosPath.ROOT.child(entry.name());
            boolean goesAlong = companions.isResource(entry.name())
                    || (companions.isNamedFile(entry.name())
                            && entry.size() <= MOST_BYTES
                            && !laid.containsKey(inRoot)
                            && boot.volume().find(inRoot).isEmpty());
            if (entry.isFile() && goesAlong) {
                DosPath companion = file.parent().child(entry.name());
                lay(inRoot, volume.read(companion), source.gemdosPath(companion));
            }
        }
        return target;
    }

    private static String extensionOf(String path) {
        return path.replaceFirst(".*\\\\[^.]*", "");
    }

    private void lay(DosPath target, byte[] contents, String source) {
        byte[] other = laid.put(target, contents);
        if (other != null && !Arrays.equals(other, contents)) {
            throw new BadInputException(source + ": another file is already " + boot.gemdosPath(target));
        }
    }
}
