package facet.hardware.floppy;

import facet.disk.FloppyDisk;
import facet.disk.Geometry;

/** Lays an image's sectors out on a track: as the data sheet recommends if they fit, and otherwise tightly. */
final class TrackLayout {
    static final int GAP = 0x4E;
    private static final int LENGTH_CODE_512 = 2;
    private static final int ZEROS_BEFORE_DATA = 12;
    private static final int SYNC_AND_MARK = Track.SYNC_BYTES + 1;
    private static final int FIELDS =
            SYNC_AND_MARK + IdField.BYTES + Track.ID_TO_DATA + Geometry.SECTOR_BYTES + Crc.BYTES;

    private static final Gaps RECOMMENDED = new Gaps(60, 12, 40, 1);

    /** No program can ask for the next sector in so short a gap, so the formatters of such disks interleave. */
    private static final Gaps TIGHT = new Gaps(10, 3, 2, 2);

    private record Gaps(int afterIndex, int zerosBeforeId, int afterData, int interleave) {
        int pitch() {
            return zerosBeforeId + FIELDS + afterData;
        }
    }

    private TrackLayout() {}

    /** Where the image has no such track, the result is unformatted. */
    static Track of(FloppyDisk disk, int cylinder, int side) {
        Geometry geometry = disk.geometry();
        Track track = new Track(Density.of(geometry));
        int first = geometry.logicalSector(cylinder, side, 1);
        if (first < 0) {
            return track;
        }
        int sectors = geometry.sectorsPerTrack();
        Gaps gaps = RECOMMENDED.afterIndex + sectors * RECOMMENDED.pitch() <= track.length() ? RECOMMENDED : TIGHT;
        int sectorsPerTurn = (sectors + gaps.interleave - 1) / gaps.interleave;
        track.fill(0, track.length(), GAP);
        for (int i = 0; i < sectors; i++) {
            int place = i % sectorsPerTurn * gaps.interleave + i / sectorsPerTurn;
            int start = gaps.afterIndex + place * gaps.pitch();
            int id = start + gaps.zerosBeforeId + SYNC_AND_MARK;
            int data = id + IdField.BYTES + Track.ID_TO_DATA;
            track.fill(start, gaps.zerosBeforeId, 0);
            track.writeField(
                    id, Track.ID_MARK, new byte[] {(byte) cylinder, (byte) side, (byte) (i + 1), LENGTH_CODE_512});
            track.fill(data - SYNC_AND_MARK - ZEROS_BEFORE_DATA, ZEROS_BEFORE_DATA, 0);
            track.writeField(data, Track.DATA_MARK, disk.readSector(first + i));
        }
        return track;
    }
}
