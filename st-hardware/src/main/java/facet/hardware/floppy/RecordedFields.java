package facet.hardware.floppy;

import facet.disk.RecordedSector;
import facet.disk.RecordedTrack;
import facet.hardware.signal.Scheduler;
import facet.state.State;
import facet.state.Stateful;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The sectors of a track of an original disk. They are kept apart from the track's bytes because a protection's
 * sectors overlap, read differently each time, or pass faster or slower than others.
 */
final class RecordedFields implements Stateful {
    private static final byte[] NONE = {};
    private static final RecordedSector BLANK = new RecordedSector(0, NONE, false, NONE, false, false, NONE, 0);
    private static final int ID_TO_FIRST_BYTE = IdField.BYTES + Track.ID_TO_DATA;
    private static final int CYCLES_PER_MICROSECOND = Scheduler.CYCLES_PER_SECOND / 1_000_000;

    /** Room for the sync bytes and the mark. */
    private static final int FIRST_POSITION = Track.SYNC_BYTES + 1;

    private final List<RecordedSector> sectors = new ArrayList<>();
    private int noise = 1;

    RecordedFields() {}

    /** Each ID field gets a place of its own within {@code length} bytes. */
    RecordedFields(RecordedTrack track, int length) {
        List<RecordedSector> given = track.sectors();
        int last = given.isEmpty() ? 0 : given.get(given.size() - 1).position();
        int room = length - given.size() - FIRST_POSITION - IdField.BYTES;
        int position = FIRST_POSITION - 1;
        for (RecordedSector sector : given) {
            int wanted =
                    last == 0 ? sectors.size() * room / given.size() : sector.position() * room / Math.max(room, last);
            position = Math.max(position + 1, wanted);
            sectors.add(new RecordedSector(
                    position,
                    sector.id(),
                    sector.idIntact(),
                    sector.data(),
                    sector.dataIntact(),
                    sector.deleted(),
                    sector.steadyBits(),
                    sector.microseconds()));
        }
    }

    /** For Read Track, where the image does not have what that gave. */
    void layOn(Track track) {
        for (RecordedSector sector : sectors) {
            track.writeField(sector.position(), Track.ID_MARK, Arrays.copyOf(sector.id(), IdField.BYTES - Crc.BYTES));
            if (sector.data().length > 0) {
                int mark = sector.deleted() ? Track.DELETED_DATA_MARK : Track.DATA_MARK;
                track.writeField(sector.position() + ID_TO_FIRST_BYTE, mark, sector.data());
            }
        }
    }

    List<IdField> idFields() {
        return sectors.stream()
                .map(sector -> new IdField(
                        sector.position(),
                        sector.track(),
                        sector.number(),
                        RecordedSector.lengthOf(sector.id()),
                        sector.idIntact()))
                .toList();
    }

    byte[] id(IdField id) {
        return at(id.position()).id().clone();
    }

    @Nullable
    DataField dataField(IdField id, int usualCyclesPerByte) {
        RecordedSector sector = at(id.position());
        if (sector.data().length == 0) {
            return null;
        }
        int cycles = sector.microseconds() * CYCLES_PER_MICROSECOND;
        return new DataField(
                id.position() + ID_TO_FIRST_BYTE,
                sector.deleted(),
                sector.dataIntact(),
                cycles == 0 ? usualCyclesPerByte : Math.max(1, Math.round((float) cycles / sector.data().length)));
    }

    byte[] data(DataField field) {
        return at(field.position() - ID_TO_FIRST_BYTE).data().clone();
    }

    /** Gives the fuzzy bits new values. */
    void blur(DataField field, byte[] data) {
        byte[] steady = at(field.position() - ID_TO_FIRST_BYTE).steadyBits();
        for (int i = 0; i < Math.min(steady.length, data.length); i++) {
            noise = noise * 1_664_525 + 1_013_904_223;
            data[i] = (byte) ((data[i] & steady[i]) | (noise >> 24 & ~steady[i]));
        }
    }

    /** A sector that has been written is sound. */
    void write(int position, boolean deleted, byte[] data) {
        sectors.replaceAll(old -> old.position() + ID_TO_FIRST_BYTE != position
                ? old
                : new RecordedSector(old.position(), old.id(), old.idIntact(), data.clone(), true, deleted, NONE, 0));
    }

    private RecordedSector at(int position) {
        return sectors.stream()
                .filter(sector -> sector.position() == position)
                .findFirst()
                .orElseThrow();
    }

    @Override
    public void exchange(State state) {
        noise = state.int32("noise", noise);
        state.values(
                "sectors",
                sectors,
                BLANK,
                sector -> new RecordedSector(
                        state.int32("position", sector.position()),
                        state.blob("id", sector.id()),
                        state.bool("id-intact", sector.idIntact()),
                        state.blob("data", sector.data()),
                        state.bool("data-intact", sector.dataIntact()),
                        state.bool("deleted", sector.deleted()),
                        state.blob("steady-bits", sector.steadyBits()),
                        state.int32("microseconds", sector.microseconds())));
    }
}
