package facet.disk.format;

import static facet.disk.Geometry.SECTOR_BYTES;

import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.VolumeException;
import facet.disk.filesystem.BootSector;
import facet.disk.filesystem.FatVolume;
import facet.disk.image.DiskImageException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The ST format. It has no header, so the boot sector gives the geometry, and the size does where that cannot be. */
public final class StImage {
    /** Disks of up to 84 tracks were often imaged as 80. */
    private static final int MAX_UNUSED_TRACKS_MISSING = 4;

    /** The likeliest first. */
    private static final List<Integer> TRACK_COUNTS =
            List.of(80, 81, 82, 83, 84, 85, 86, 79, 78, 40, 41, 42, 39, 38, 37);

    private static final int MIN_SECTORS_PER_TRACK = 9;

    /** Longer tracks take a high-density drive, which has two heads. */
    private static final int MAX_SINGLE_SIDED_SECTORS = 14;

    /** Chance does not put this many equal bytes in a row, while nearly every disk has some. */
    private static final int FILLER_RUN = 8;

    private StImage() {}

    public static FloppyDisk decode(byte[] image) throws DiskImageException {
        BootSector boot = new BootSector(image);
        boolean fitsAFloppy = image.length <= Geometry.MAX_TRACKS * 2 * Geometry.MAX_SECTORS_PER_TRACK * SECTOR_BYTES;
        Optional<FloppyDisk> misstated = despiteBootSector(image, boot);
        if (misstated.isPresent()) {
            return misstated.get();
        }
        boolean givesTracks = boot.describesTracks()
                || (boot.sectorCount() * SECTOR_BYTES == image.length
                        && Geometry.isPossible(boot.sides(), 1, boot.sectorsPerTrack()));
        if (givesTracks && (fitsAFloppy || ForeignFile.kindOf(image).isEmpty())) {
            return byBootSector(image, boot);
        }
        Optional<Geometry> geometry = bySize(image.length);
        if (geometry.isPresent() && boot.isExecutable()) {
            return new FloppyDisk(geometry.get(), image);
        }
        Optional<String> kind = ForeignFile.kindOf(image);
        if (kind.isPresent()) {
            throw new DiskImageException("this is " + ForeignFile.refusal(kind.get()));
        }
        if (geometry.isEmpty()) {
            throw new DiskImageException("not a disk image, or one cut short: it has no boot sector, and no disk has "
                    + image.length + (image.length == 1 ? " byte" : " bytes"));
        }
        if (!hasFiller(image)) {
            throw new DiskImageException("not a disk image: it has no boot sector, and its bytes look random");
        }
        return new FloppyDisk(geometry.get(), image);
    }

    /**
     * An image of a usual size whose boot sector gives another size and other tracks: programs that read the tracks
     * themselves leave any numbers there. It may instead have been cut at just that size, which a disk that does not
     * boot shows by a lost side or lost files.
     */
    private static Optional<FloppyDisk> despiteBootSector(byte[] image, BootSector boot) {
        Geometry usual = bySize(image.length).orElse(null);
        if (usual == null
                || usual.tracks() < Geometry.DOUBLE_SIDED.tracks()
                || !boot.describesTracks()
                || boot.sectorCount() == usual.sectorCount()) {
            return Optional.empty();
        }
        boolean sameTracks = boot.sides() == usual.sides() && boot.sectorsPerTrack() == usual.sectorsPerTrack();
        int tracksMissing = (boot.sectorCount() - usual.sectorCount()) / (usual.sides() * usual.sectorsPerTrack());
        if (sameTracks && tracksMissing <= MAX_UNUSED_TRACKS_MISSING && !losesFiles(image, boot)) {
            return Optional.empty();
        }
        boolean isWhole = boot.isExecutable() || (boot.sides() <= usual.sides() && !losesFiles(image, boot));
        return isWhole ? Optional.of(new FloppyDisk(usual, image)) : Optional.empty();
    }

    /** Whether the file system that the boot sector gives has anything beyond the image's end. */
    private static boolean losesFiles(byte[] image, BootSector boot) {
        Geometry longest = new Geometry(boot.sides(), Geometry.MAX_TRACKS, boot.sectorsPerTrack());
        try {
            FatVolume volume = FatVolume.on(new FloppyDisk(longest, Arrays.copyOf(image, longest.byteCount())));
            return volume.sectorsInUse() * SECTOR_BYTES > image.length;
        } catch (VolumeException noFileSystem) {
            return false;
        }
    }

    /** Pads the image to whole tracks, so that surplus bytes are still there when it is written back. */
    private static FloppyDisk byBootSector(byte[] image, BootSector boot) throws DiskImageException {
        int trackBytes = boot.sides() * boot.sectorsPerTrack() * SECTOR_BYTES;
        int mostBytes = Geometry.MAX_TRACKS * trackBytes;
        int statedBytes = boot.sectorCount() * SECTOR_BYTES;
        boolean sizeIsStated = statedBytes > 0 && statedBytes <= mostBytes;
        int wantedBytes = Math.max(image.length, sizeIsStated ? statedBytes : 0);
        int tracks = (wantedBytes + trackBytes - 1) / trackBytes;
        boolean fits = sizeIsStated
                ? wantedBytes <= mostBytes
                : image.length % trackBytes == 0 && TRACK_COUNTS.contains(tracks);
        if (!fits) {
            Geometry geometry = bySize(image.length)
                    .orElseThrow(() -> new DiskImageException("the ST image is damaged or cut short: its "
                            + image.length + " bytes fit neither its boot sector nor any other disk"));
            return new FloppyDisk(geometry, image);
        }
        Geometry geometry = new Geometry(boot.sides(), tracks, boot.sectorsPerTrack());
        FloppyDisk disk = new FloppyDisk(geometry, Arrays.copyOf(image, geometry.byteCount()));
        int missing = wantedBytes - image.length;
        if (missing > trackBytes
                && (missing > MAX_UNUSED_TRACKS_MISSING * trackBytes || bytesInUse(disk) > image.length)) {
            throw new DiskImageException("the ST image is cut short: it has " + image.length + " of the " + statedBytes
                    + " bytes that its boot sector gives");
        }
        return disk;
    }

    /** With no file system to say otherwise, all of them. */
    private static int bytesInUse(FloppyDisk disk) {
        try {
            return FatVolume.on(disk).sectorsInUse() * SECTOR_BYTES;
        } catch (VolumeException e) {
            return disk.geometry().byteCount();
        }
    }

    private static Optional<Geometry> bySize(int bytes) {
        for (int tracks : TRACK_COUNTS) {
            for (int sides = 2; sides >= 1; sides--) {
                int sectors = bytes / (sides * tracks * SECTOR_BYTES);
                int most = sides == 1 ? MAX_SINGLE_SIDED_SECTORS : Geometry.MAX_SECTORS_PER_TRACK;
                if (sectors >= MIN_SECTORS_PER_TRACK
                        && sectors <= most
                        && sectors * sides * tracks * SECTOR_BYTES == bytes) {
                    return Optional.of(new Geometry(sides, tracks, sectors));
                }
            }
        }
        return Optional.empty();
    }

    private static boolean hasFiller(byte[] image) {
        int run = 1;
        for (int i = 1; i < image.length && run < FILLER_RUN; i++) {
            run = image[i] == image[i - 1] ? run + 1 : 1;
        }
        return run == FILLER_RUN;
    }
}
