package facet.engine.media;

import facet.disk.DirectoryEntry;
import facet.disk.DosPath;
import facet.disk.FloppyDisk;
import facet.disk.Volume;
import facet.disk.VolumeException;
import facet.disk.filesystem.BootSector;
import facet.disk.filesystem.EnlargedDisk;
import facet.disk.filesystem.FatVolume;
import facet.disk.hostfolder.HostVolume;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A copy of a disk with some files laid over it and others renamed out of the way, which can be undone later. */
final class Overlay {
    /** As people switched accessories off, by renaming .ACC to .ACX. */
    private static final String HIDING_LETTERS = "XYZ0123456789";

    private final Map<DosPath, byte[]> laid;
    private final Map<DosPath, DosPath> hiddenAs = new LinkedHashMap<>();
    private final @Nullable EnlargedDisk enlarged;
    private final FloppyDisk original;
    private final FloppyDisk asLaid;
    private final FloppyDisk disk;

    /** A file that is laid hides the disk's own of that name. */
    Overlay(FloppyDisk original, Map<DosPath, byte[]> laid, List<DosPath> hidden) throws VolumeException {
        this.original = original;
        this.laid = laid;
        List<Integer> sizes = laid.values().stream().map(file -> file.length).toList();
        enlarged = sizes.isEmpty() ? null : EnlargedDisk.of(original, sizes).orElse(null);
        disk = enlarged != null ? enlarged.disk() : original.copy();
        Volume volume = FatVolume.on(disk);
        for (DosPath file : hidden) {
            hide(volume, file);
        }
        for (Map.Entry<DosPath, byte[]> file : laid.entrySet()) {
            hide(volume, file.getKey());
            volume.put(file.getKey(), file.getValue(), HostVolume.UNDATED);
        }
        if (enlarged != null) {
            enlarged.finishFilling();
        }
        disk.markSaved();
        asLaid = disk.copy();
    }

    /** What goes into the drive. */
    FloppyDisk disk() {
        return disk;
    }

    /**
     * The disk as it is {@code now}, at its own size and with only the guest's changes. Empty if they cannot be had
     * without the overlay.
     */
    Optional<FloppyDisk> guestsDisk(FloppyDisk now) {
        if (now.holdsSameAs(asLaid)) {
            return Optional.of(original);
        }
        FloppyDisk later = now.copy();
        Volume volume = FatVolume.on(later);
        int removed = 0;
        try {
            for (Map.Entry<DosPath, byte[]> file : laid.entrySet()) {
                if (isAsLaid(volume, file.getKey(), file.getValue())) {
                    volume.delete(file.getKey());
                    removed++;
                }
            }
            for (Map.Entry<DosPath, DosPath> file : hiddenAs.entrySet()) {
                if (volume.find(file.getValue()).isPresent()
                        && volume.find(file.getKey()).isEmpty()) {
                    rename(volume, file.getValue(), file.getKey());
                }
            }
        } catch (VolumeException e) {
            return Optional.empty();
        }
        if (enlarged != null) {
            return enlarged.detachFrom(later);
        }
        if (removed == laid.size()) {
            restoreUntouchedSectors(now, later);
            return Optional.of(later);
        }
        return new BootSector(original.readSector(0)).isExecutable() ? Optional.empty() : Optional.of(later);
    }

    /** If the disk could not grow the files took free clusters, where a self-booting disk may keep raw data. */
    private void restoreUntouchedSectors(FloppyDisk now, FloppyDisk later) {
        for (int sector = 0; later.geometry().equals(original.geometry()) && sector < later.sectorCount(); sector++) {
            if (Arrays.equals(now.readSector(sector), asLaid.readSector(sector))) {
                later.writeSector(sector, original.readSector(sector));
            }
        }
    }

    /** A file that the guest has written anew is the guest's, even with the same contents. */
    private static boolean isAsLaid(Volume volume, DosPath file, byte[] contents) throws VolumeException {
        return volume.find(file)
                        .filter(entry -> entry.timestamp().equals(HostVolume.UNDATED))
                        .isPresent()
                && Arrays.equals(volume.read(file), contents);
    }

    private void hide(Volume volume, DosPath file) throws VolumeException {
        if (volume.find(file).isEmpty()) {
            return;
        }
        String start = file.name().substring(0, file.name().length() - 1);
        for (int i = 0; i < HIDING_LETTERS.length(); i++) {
            DosPath other = file.parent().child(start + HIDING_LETTERS.charAt(i));
            if (volume.find(other).isEmpty()) {
                rename(volume, file, other);
                hiddenAs.put(file, other);
                return;
            }
        }
        throw new VolumeException(VolumeException.Reason.ALREADY_EXISTS, file);
    }

    /** Read-only files too. */
    private static void rename(Volume volume, DosPath from, DosPath to) throws VolumeException {
        int attributes = volume.find(from).orElseThrow().attributes();
        volume.setAttributes(from, attributes & ~DirectoryEntry.READ_ONLY);
        volume.rename(from, to);
        volume.setAttributes(to, attributes);
    }
}
