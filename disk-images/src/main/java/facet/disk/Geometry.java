package facet.disk;

/** The shape of a floppy disk whose tracks all hold the same number of 512-byte sectors. */
public record Geometry(int sides, int tracks, int sectorsPerTrack) {
    public static final int SECTOR_BYTES = 512;

    /** As far as the head of any drive travels. */
    public static final int MAX_TRACKS = 86;

    /** An extra-high-density disk's. */
    public static final int MAX_SECTORS_PER_TRACK = 36;

    /** The 360K disk that the desktop formats. */
    public static final Geometry SINGLE_SIDED = new Geometry(1, 80, 9);

    /** The 720K disk that the desktop formats. */
    public static final Geometry DOUBLE_SIDED = new Geometry(2, 80, 9);

    public Geometry {
        if (!isPossible(sides, tracks, sectorsPerTrack)) {
            throw new IllegalArgumentException("no floppy disk has " + describe(sides, tracks, sectorsPerTrack));
        }
    }

    public static boolean isPossible(int sides, int tracks, int sectorsPerTrack) {
        return (sides == 1 || sides == 2)
                && tracks >= 1
                && tracks <= MAX_TRACKS
                && sectorsPerTrack >= 1
                && sectorsPerTrack <= MAX_SECTORS_PER_TRACK;
    }

    /** A shape in words, possible or not. */
    public static String describe(int sides, int tracks, int sectorsPerTrack) {
        return sides + (sides == 1 ? " side, " : " sides, ") + tracks + " tracks and " + sectorsPerTrack
                + " sectors a track";
    }

    public int sectorCount() {
        return sides * tracks * sectorsPerTrack;
    }

    public int byteCount() {
        return sectorCount() * SECTOR_BYTES;
    }

    /** The logical number of a sector, which is counted from 1 on its track; -1 if the disk has no such sector. */
    public int logicalSector(int track, int side, int sector) {
        boolean exists =
                track >= 0 && track < tracks && side >= 0 && side < sides && sector >= 1 && sector <= sectorsPerTrack;
        return exists ? (track * sides + side) * sectorsPerTrack + sector - 1 : -1;
    }

    @Override
    public String toString() {
        return describe(sides, tracks, sectorsPerTrack);
    }
}
