package facet.disk.tool;

import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.RecordedSector;
import facet.disk.RecordedTrack;
import facet.disk.VolumeException;
import facet.disk.filesystem.BiosParameterBlock;
import facet.disk.filesystem.BootSector;
import facet.disk.filesystem.FatVolume;
import facet.disk.filesystem.Survey;
import facet.disk.harddisk.HardDisk;
import facet.disk.harddisk.Partition;
import facet.disk.image.DiskFormat;
import facet.disk.image.DiskImageException;
import facet.disk.image.DiskImages;
import java.util.ArrayList;
import java.util.List;

/** An image's geometry, boot sector and file system in words. What is odd but harmless is no damage. */
public final class Diagnosis {
    private static final int MOST_FAULTS_SHOWN = 50;

    private final List<String> lines = new ArrayList<>();
    private boolean isDamaged;

    public Diagnosis(byte[] image) throws DiskImageException {
        FloppyDisk disk = DiskImages.read(image);
        DiskFormat format = DiskFormat.of(image);
        lines.add("format: " + (DiskImages.isStx(image) ? "STX" : format) + ", " + image.length + " bytes");
        lines.add("geometry: " + disk.geometry());
        int missing = disk.geometry().byteCount() - image.length;
        if (format == DiskFormat.ST && missing > 0) {
            lines.add("note: the file ends " + missing + " bytes before its last track does; they read as zeros");
        }
        describeRecordedTracks(disk);
        describeBootSector(disk);
        try {
            describeFileSystem(FatVolume.on(disk));
        } catch (VolumeException e) {
            lines.add(e.getMessage() + (new BootSector(disk.readSector(0)).isExecutable() ? "; it boots itself" : ""));
        }
    }

    public Diagnosis(HardDisk disk) {
        lines.add("format: hard disk, " + disk.sectorCount() + " sectors");
        lines.add("partition table: "
                + switch (disk.style()) {
                    case ATARI -> "Atari";
                    case DOS -> "DOS";
                    case NONE -> "none";
                });
        lines.add("root sector: " + (new BootSector(disk.read(0, 1)).isExecutable() ? "" : "not ") + "executable");
        List<Partition> partitions = disk.partitions();
        for (int index = 0; index < partitions.size(); index++) {
            Partition partition = partitions.get(index);
            lines.add("partition " + Partitions.letterOf(index) + ": " + partition.sectorCount() + " sectors from "
                    + partition.first());
            if (partition.missingSectors() > 0) {
                isDamaged = true;
                lines.add("damage: the image ends " + partition.missingSectors() + " sectors before the partition");
            }
            try {
                describeFileSystem(partition.volume());
            } catch (VolumeException e) {
                lines.add(String.valueOf(e.getMessage()));
            }
        }
    }

    public List<String> lines() {
        return lines;
    }

    public boolean isDamaged() {
        return isDamaged;
    }

    private void describeRecordedTracks(FloppyDisk disk) {
        List<String> odd = new ArrayList<>();
        for (RecordedTrack track : disk.recordedTracks()) {
            if (track.sectors().stream().anyMatch(sector -> isOdd(disk, sector, track))) {
                odd.add(track.cylinder() + (track.side() == 0 ? "" : " (side 1)"));
            }
        }
        if (!odd.isEmpty()) {
            lines.add("note: odd, bad or fuzzy sectors, as of a copy protection, on track " + String.join(", ", odd));
        }
    }

    private static boolean isOdd(FloppyDisk disk, RecordedSector sector, RecordedTrack track) {
        return !sector.isOrdinary(track.cylinder())
                || !sector.dataIntact()
                || sector.steadyBits().length > 0
                || disk.geometry().logicalSector(track.cylinder(), track.side(), sector.number()) < 0;
    }

    private void describeBootSector(FloppyDisk disk) {
        BootSector boot = new BootSector(disk.readSector(0));
        Geometry geometry = disk.geometry();
        lines.add("boot sector: " + (boot.isExecutable() ? "executable" : "not executable"));
        if (!boot.describesTracks()) {
            lines.add("note: the boot sector gives no possible geometry");
        } else if (boot.sides() != geometry.sides()
                || boot.sectorsPerTrack() != geometry.sectorsPerTrack()
                || boot.sectorCount() != geometry.sectorCount()) {
            lines.add("note: the boot sector gives " + boot.sectorCount() + " sectors, " + boot.sectorsPerTrack()
                    + " a track, on " + boot.sides() + (boot.sides() == 1 ? " side" : " sides") + "; the image has "
                    + geometry.sectorCount());
        }
        if (boot.describesTracks() && boot.reservedSectors() == 0) {
            lines.add("note: the boot sector gives no reserved sectors, which TOS takes for one and a PC refuses");
        }
    }

    private void describeFileSystem(FatVolume volume) throws VolumeException {
        Survey survey = new Survey(volume);
        BiosParameterBlock layout = volume.parameterBlock();
        long files =
                survey.items().stream().filter(item -> item.entry().isFile()).count();
        lines.add("file system: FAT" + volume.entryBits() + ", " + layout.clusterCount() + " clusters of "
                + layout.bytesPerCluster()
                + " bytes, " + volume.space().freeClusters() + " free; files: " + files + ", folders: "
                + (survey.items().size() - files) + (survey.label().isEmpty() ? "" : ", label: " + survey.label()));
        if (!survey.hasUsualHeader()) {
            lines.add("note: the FAT does not begin with the media byte, which only a PC minds");
        }
        if (survey.badClusters() > 0) {
            lines.add("note: clusters marked as bad: " + survey.badClusters());
        }
        List<String> damage = survey.damage();
        isDamaged |= !damage.isEmpty();
        damage.stream().limit(MOST_FAULTS_SHOWN).forEach(fault -> lines.add("damage: " + fault));
        if (damage.size() > MOST_FAULTS_SHOWN) {
            lines.add("damage: and " + (damage.size() - MOST_FAULTS_SHOWN) + " more");
        }
        if (damage.isEmpty()) {
            lines.add("damage: none");
        }
    }
}
