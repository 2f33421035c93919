package facet.hardware.floppy;

import facet.disk.RecordedTrack;
import facet.state.State;
import facet.state.Stateful;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One ring of a disk as the head meets it: gaps, marks and fields. Positions count bytes from the index, and wrap. */
public final class Track implements Stateful {
    /** 300 revolutions a minute, to a whole byte. */
    public static final int CYCLES_PER_REVOLUTION = 6266 * 256;

    /** From the end of an ID field to the first byte of a sector that is written: a gap, zeros, sync and mark. */
    public static final int ID_TO_DATA = 22 + 12 + 4;

    /** Written with a clock pulse missing, so that no data can look like it. */
    static final int SYNC = 0xA1;

    static final int SYNC_BYTES = 3;
    static final int ID_MARK = 0xFE;
    static final int DATA_MARK = 0xFB;
    static final int DELETED_DATA_MARK = 0xF8;

    /** How far after its ID field a data mark may lie. */
    private static final int DATA_MARK_WINDOW = 43;

    private static final int SMALLEST_SECTOR = 128;
    private static final int LENGTH_CODE_BITS = 3;

    private Density density;
    private byte[] bytes;
    private BitSet syncs = new BitSet();

    /** On an original disk, the sectors; the bytes then serve Read Track alone. */
    private @Nullable RecordedFields recorded;

    /** An unformatted track. */
    Track(Density density) {
        this.density = density;
        bytes = new byte[density.trackBytes()];
    }

    Track(Density density, RecordedTrack original) {
        this(density);
        RecordedFields fields = new RecordedFields(original, length());
        if (original.whole().length > 0) {
            System.arraycopy(original.whole(), 0, bytes, 0, Math.min(original.whole().length, length()));
        } else if (!original.sectors().isEmpty()) {
            fill(0, length(), TrackLayout.GAP);
            fields.layOn(this);
        }
        recorded = fields;
    }

    public int length() {
        return bytes.length;
    }

    public int cyclesPerByte() {
        return density.cyclesPerByte();
    }

    /** In their order from the index. */
    public List<IdField> idFields() {
        if (recorded != null) {
            return recorded.idFields();
        }
        List<IdField> fields = new ArrayList<>();
        for (int sync = syncs.nextSetBit(0); sync >= 0; sync = syncs.nextSetBit(sync + 1)) {
            int mark = sync + SYNC_BYTES;
            // The chip ignores a mark's lowest bit.
            if (mark + 1 < length() && isMark(mark) && (get(mark) & ~1) == ID_MARK) {
                int sectorBytes = SMALLEST_SECTOR << (get(mark + 4) & LENGTH_CODE_BITS);
                boolean intact = crc(mark, 1 + IdField.BYTES) == 0;
                fields.add(new IdField(mark + 1, get(mark + 1), get(mark + 3), sectorBytes, intact));
            }
        }
        return fields;
    }

    public @Nullable DataField dataField(IdField id) {
        if (recorded != null) {
            return recorded.dataField(id, cyclesPerByte());
        }
        for (int mark = id.end() + SYNC_BYTES; mark < id.end() + DATA_MARK_WINDOW; mark++) {
            if (isMark(mark) && get(mark) >= DELETED_DATA_MARK && get(mark) <= DATA_MARK) {
                boolean intact = crc(mark, 1 + id.sectorBytes() + Crc.BYTES) == 0;
                return new DataField(mark + 1, (get(mark) & ~1) == DELETED_DATA_MARK, intact, cyclesPerByte());
            }
        }
        return null;
    }

    public byte[] readId(IdField id) {
        return recorded != null ? recorded.id(id) : read(id.position(), IdField.BYTES);
    }

    /** As the head finds it this time. */
    public byte[] readData(IdField id, DataField field) {
        byte[] data = storedData(id, field);
        if (recorded != null) {
            recorded.blur(field, data);
        }
        return data;
    }

    byte[] storedData(IdField id, DataField field) {
        return recorded != null ? recorded.data(field) : read(field.position(), id.sectorBytes());
    }

    boolean isRecorded() {
        return recorded != null;
    }

    public byte[] read(int position, int count) {
        byte[] values = new byte[count];
        for (int i = 0; i < count; i++) {
            values[i] = (byte) get(position + i);
        }
        return values;
    }

    Density density() {
        return density;
    }

    /** Writes sync bytes, a mark, the values and their check word, the first value at {@code position}. */
    void writeField(int position, int mark, byte[] values) {
        if (recorded != null) {
            recorded.write(position, mark == DELETED_DATA_MARK, values);
        }
        for (int i = 1; i <= SYNC_BYTES; i++) {
            putSync(position - 1 - i);
        }
        put(position - 1, mark);
        for (int i = 0; i < values.length; i++) {
            put(position + i, values[i]);
        }
        int crc = crc(position - 1, 1 + values.length);
        put(position + values.length, crc >> 8);
        put(position + values.length + 1, crc);
    }

    void fill(int position, int count, int value) {
        for (int i = 0; i < count; i++) {
            put(position + i, value);
        }
    }

    void put(int position, int value) {
        int at = wrap(position);
        bytes[at] = (byte) value;
        syncs.clear(at);
    }

    void putSync(int position) {
        put(position, SYNC);
        syncs.set(wrap(position));
    }

    private int get(int position) {
        return bytes[wrap(position)] & 0xFF;
    }

    private int wrap(int position) {
        return position < bytes.length ? position : position - bytes.length;
    }

    private boolean isMark(int position) {
        for (int i = 1; i <= SYNC_BYTES; i++) {
            if (!syncs.get(wrap(position - i))) {
                return false;
            }
        }
        return true;
    }

    private int crc(int mark, int count) {
        int crc = Crc.AFTER_SYNC;
        for (int i = 0; i < count; i++) {
            crc = Crc.add(crc, get(mark + i));
        }
        return crc;
    }

    @Override
    public void exchange(State state) {
        density = state.choice("density", density);
        bytes = state.blob("bytes", bytes);
        syncs = BitSet.valueOf(state.blob("syncs", syncs.toByteArray()));
        recorded = state.optional("recorded", recorded, RecordedFields::new);
    }
}
