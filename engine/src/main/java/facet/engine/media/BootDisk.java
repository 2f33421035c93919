package facet.engine.media;

import static facet.engine.media.DiskPrograms.ACCESSORY_EXTENSION;

import facet.automation.error.BadInputException;
import facet.disk.DirectoryEntry;
import facet.disk.DosPath;
import facet.disk.Volume;
import facet.disk.VolumeException;
import facet.engine.romfile.TosImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Drive A with all that is to be loaded from it. A ROM loads every accessory in that disk's root and no other, starts
 * the program that the disk's desktop file names, and has no drive C.
 */
final class BootDisk {
    /** What a 720K disk's FAT has room for. */
    private static final int MOST_BYTES = 1700 << 10;

    private static final int MOST_ENTRIES = 1700;

    private final Disk boot;
    private final Predicate<DosPath> isGuests;
    private final List<Drive> disks;
    private final Map<DosPath, byte[]> laid = new LinkedHashMap<>();
    private final List<DosPath> folders = new ArrayList<>();
    private final List<DosPath> wanted = new ArrayList<>();
    private final @Nullable String program;
    private final @Nullable Overlay overlay;
    private long laidBytes;

    /**
     * The accessories and the program are GEMDOS paths on the {@code disks}, of which {@code boot} is one. Those that
     * are {@code laidWhole} keep their paths on drive A. No folder's file hides one that the guest has
     * saved there.
     */
    BootDisk(
            @Nullable TosImage tos,
            Disk boot,
            Predicate<DosPath> isGuests,
            List<Drive> disks,
            List<? extends Drive> laidWhole,
            List<String> accessories,
            @Nullable String toStart) {
        this.boot = boot;
        this.isGuests = isGuests;
        this.disks = disks;
        try {
            for (Drive drive : laidWhole) {
                layFolder(drive, DosPath.ROOT);
            }
            for (String accessory : accessories) {
                wanted.add(bringToRoot(accessory, ACCESSORY_EXTENSION));
            }
            program = toStart != null ? onFloppy(toStart, laidWhole) : null;
            if (program != null && tos != null) {
                layDesktopFile(tos, program);
            }
            List<DosPath> unwanted = DiskPrograms.rootAccessories(boot).stream()
                    .filter(file -> !wanted.contains(file))
                    .toList();
            overlay = laid.isEmpty() && folders.isEmpty() && unwanted.isEmpty()
                    ? null
                    : new Overlay(boot.sectors(), folders, laid, unwanted);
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

    /** In the order in which the ROM finds them. */
    List<String> accessories() {
        return DiskPrograms.rootAccessories(disk()).stream()
                .map(boot::gemdosPath)
                .toList();
    }

    @Nullable
    String program() {
        return program;
    }

    private String onFloppy(String path, List<? extends Drive> laidWhole) throws VolumeException {
        if (laidWhole.stream().anyMatch(drive -> drive.letter() == path.charAt(0))) {
            return boot.letter() + path.substring(1);
        }
        boolean isOnFloppy = path.charAt(0) < Floppies.letterOf(Floppies.DRIVES);
        return isOnFloppy ? path : boot.gemdosPath(bringToRoot(path, extensionOf(path)));
    }

    /** But for the root's accessories, of which only the wanted ones may be there. */
    private void layFolder(Drive drive, DosPath folder) throws VolumeException {
        for (DirectoryEntry entry : drive.volume().list(folder)) {
            DosPath path = folder.child(entry.name());
            if (laidBytes + entry.size() > MOST_BYTES || laid.size() + folders.size() > MOST_ENTRIES) {
                throw new BadInputException(drive.name() + ": too large for drive A, where a ROM must find it; give"
                        + " a smaller folder, or the program alone");
            }
            if (entry.isFolder() && !entry.isDots()) {
                folders.add(path);
                layFolder(drive, path);
            } else if (entry.isFile()
                    && !isGuests.test(path)
                    && !(folder.isRoot() && entry.name().endsWith(ACCESSORY_EXTENSION))) {
                lay(path, drive.volume().read(path), drive.gemdosPath(path));
            }
        }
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
        laidBytes += other == null ? contents.length : 0;
        if (other != null && !Arrays.equals(other, contents)) {
            throw new BadInputException(source + ": another file is already " + boot.gemdosPath(target));
        }
    }

    private void layDesktopFile(TosImage tos, String path) throws VolumeException {
        if (!tos.startsPrograms()) {
            throw new BadInputException("TOS " + tos.version() + " cannot start " + path
                    + " after boot, as TOS 1.04 and later can; put it on a disk and open it on the desktop");
        }
        Volume volume = boot.volume();
        DosPath file = DosPath.ROOT;
        for (String name : tos.desktopFiles()) {
            file = DosPath.ROOT.child(name);
            if (laid.containsKey(file) || volume.find(file).isPresent()) {
                byte[] own = laid.containsKey(file) ? laid.get(file) : volume.read(file);
                laid.put(file, DesktopFile.starting(path, tos, own));
                return;
            }
        }
        laid.put(file, DesktopFile.starting(path, tos, null));
    }
}
