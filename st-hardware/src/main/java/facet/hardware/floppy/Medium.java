package facet.hardware.floppy;

import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.RecordedTrack;
import facet.state.State;
import facet.state.StateValue;
import facet.state.Stateful;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A disk as tracks. Its image holds the ordinary sectors and changes shape to take them; what an image cannot hold,
 * such as gaps, interleave and odd sectors, is kept here for the tracks that have been formatted.
 */
final class Medium implements Stateful {
    private static final int SIDES = 2;

    /** A format that covers this many tracks of the first side is one of the whole disk. */
    private static final int USUAL_TRACKS = 80;

    private final @Nullable Track[] kept = new Track[Geometry.MAX_TRACKS * SIDES];
    private FloppyDisk image;

    /** The tracks that the latest format has reached. */
    private BitSet formatted = new BitSet();

    Medium(FloppyDisk image) {
        this.image = image;
        for (RecordedTrack track : image.recordedTracks()) {
            kept[index(track.cylinder(), track.side())] = new Track(Density.of(image.geometry()), track);
        }
    }

    FloppyDisk image() {
        return image;
    }

    Track track(int cylinder, int side) {
        Track track = kept[index(cylinder, side)];
        if (track == null) {
            return TrackLayout.of(image, cylinder, side);
        }
        // The built-in system writes straight to the image.
        for (Stored sector : storable(track, cylinder)) {
            int logical = image.geometry().logicalSector(cylinder, side, sector.number());
            if (logical >= 0 && !Arrays.equals(image.readSector(logical), sector.read(track))) {
                track.writeField(sector.data().position(), Track.DATA_MARK, image.readSector(logical));
            }
        }
        return track;
    }

    boolean isRecorded(int cylinder, int side) {
        boolean exists = cylinder >= 0 && cylinder < Geometry.MAX_TRACKS && side >= 0 && side < SIDES;
        Track track = exists ? kept[index(cylinder, side)] : null;
        return track != null && track.isRecorded();
    }

    void writeSector(int cylinder, int side, int position, boolean deleted, byte[] data) {
        Track track = track(cylinder, side);
        track.writeField(position, deleted ? Track.DELETED_DATA_MARK : Track.DATA_MARK, data);
        if (deleted) {
            kept[index(cylinder, side)] = track;
        }
        store(track, cylinder, side);
    }

    void format(int cylinder, int side, byte[] codes) {
        Track track = FormatCodes.decode(codes, Density.of(image.geometry()));
        kept[index(cylinder, side)] = track;
        if (formatted.get(index(cylinder, side)) && isFirstSideFormatted()) {
            formatted.clear();
        }
        formatted.set(index(cylinder, side));
        for (int sector = 1; sector <= image.geometry().sectorsPerTrack(); sector++) {
            int logical = image.geometry().logicalSector(cylinder, side, sector);
            if (logical >= 0) {
                image.writeSector(logical, new byte[Geometry.SECTOR_BYTES]);
            }
        }
        store(track, cylinder, side);
        if (side == 0 && isFirstSideFormatted()) {
            fitImageToFormattedTracks();
        }
    }

    /** Whether a track has sectors that the image cannot hold. */
    boolean hasOddSectors() {
        for (int i = 0; i < kept.length; i++) {
            Track track = kept[i];
            if (track != null
                    && !track.isRecorded()
                    && storable(track, i / SIDES).size() < track.idFields().size()) {
                return true;
            }
        }
        return false;
    }

    private void store(Track track, int cylinder, int side) {
        for (Stored sector : storable(track, cylinder)) {
            // A protection's extra sectors must not change the shape of the file system.
            if (!track.isRecorded()) {
                image.reshape(including(image.geometry(), cylinder, side, sector.number()));
            }
            int logical = image.geometry().logicalSector(cylinder, side, sector.number());
            if (logical >= 0) {
                image.writeSector(logical, sector.read(track));
            }
        }
    }

    private boolean isFirstSideFormatted() {
        for (int cylinder = 0;
                cylinder < Math.min(USUAL_TRACKS, image.geometry().tracks());
                cylinder++) {
            if (!formatted.get(index(cylinder, 0))) {
                return false;
            }
        }
        return true;
    }

    /** An ST image has no header, so remains of the old format would misplace the new one's sectors in it. */
    private void fitImageToFormattedTracks() {
        Geometry shape = null;
        for (int i = 0; i < kept.length; i++) {
            Track track = kept[i];
            if (!formatted.get(i)) {
                kept[i] = null;
            } else if (track != null) {
                for (Stored sector : storable(track, i / SIDES)) {
                    shape = including(
                            shape != null ? shape : new Geometry(1, 1, 1), i / SIDES, i % SIDES, sector.number());
                }
            }
        }
        if (shape != null) {
            image.reshape(shape);
        }
    }

    private static Geometry including(Geometry shape, int cylinder, int side, int sector) {
        return new Geometry(
                Math.max(shape.sides(), side + 1),
                Math.max(shape.tracks(), cylinder + 1),
                Math.max(shape.sectorsPerTrack(), sector));
    }

    private record Stored(IdField id, DataField data) {
        int number() {
            return id.sector();
        }

        byte[] read(Track track) {
            return track.storedData(id, data);
        }
    }

    /** The sectors that an image has a place for. */
    private static List<Stored> storable(Track track, int cylinder) {
        List<Stored> sectors = new ArrayList<>();
        BitSet seen = new BitSet();
        for (IdField id : track.idFields()) {
            DataField data = track.dataField(id);
            if (data != null
                    && id.intact()
                    && id.track() == cylinder
                    && id.sectorBytes() == Geometry.SECTOR_BYTES
                    && id.sector() >= 1
                    && id.sector() <= track.density().mostSectors()
                    && !seen.get(id.sector())) {
                seen.set(id.sector());
                sectors.add(new Stored(id, data));
            }
        }
        return sectors;
    }

    private static int index(int cylinder, int side) {
        return cylinder * SIDES + side;
    }

    @Override
    public void exchange(State state) {
        exchangeImage(state);
        formatted = BitSet.valueOf(state.blob("formatted", formatted.toByteArray()));
        List<KeptTrack> tracks = new ArrayList<>();
        for (int i = 0; i < kept.length; i++) {
            Track track = kept[i];
            if (track != null) {
                tracks.add(new KeptTrack(i, track));
            }
        }
        state.values("tracks-kept", tracks, new KeptTrack(0, null));
        if (state.restoring()) {
            Arrays.fill(kept, null);
            tracks.forEach(each -> kept[each.index()] = each.track());
        }
    }

    private void exchangeImage(State state) {
        Geometry shape = image.geometry();
        shape = new Geometry(
                state.int32("sides", shape.sides()),
                state.int32("tracks", shape.tracks()),
                state.int32("sectors-per-track", shape.sectorsPerTrack()));
        byte[] bytes = state.blob("bytes", image.bytes());
        boolean modified = state.bool("modified", image.isModified());
        if (state.restoring()) {
            image = modified ? modifiedImage(shape, bytes) : new FloppyDisk(shape, bytes);
        }
    }

    /** Only a write that changes a byte marks a disk, so this starts one byte wrong and writes it right. */
    private static FloppyDisk modifiedImage(Geometry shape, byte[] bytes) {
        byte[] firstSector = Arrays.copyOf(bytes, Geometry.SECTOR_BYTES);
        bytes[0]++;
        FloppyDisk disk = new FloppyDisk(shape, bytes);
        disk.writeSector(0, firstSector);
        return disk;
    }

    private record KeptTrack(int index, @Nullable Track track) implements StateValue<KeptTrack> {
        @Override
        public KeptTrack exchange(State state) {
            int place = state.int32("index", index);
            Track contents = track != null ? track : new Track(Density.DOUBLE);
            contents.exchange(state);
            return new KeptTrack(place, contents);
        }
    }
}
