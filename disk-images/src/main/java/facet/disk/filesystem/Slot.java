package facet.disk.filesystem;

import facet.disk.DirectoryEntry;
import facet.disk.DosTimestamp;
import facet.disk.name.DosName;
import facet.text.AtariCharset;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** The 32 bytes of a folder that can hold one entry. Each change is written to the disk at once. */
final class Slot {
    static final int BYTES = 32;

    private static final int NAME_LENGTH = DosName.STEM_LENGTH + DosName.EXTENSION_LENGTH;
    private static final int ATTRIBUTES = 0x0B;
    private static final int TIME = 0x16;
    private static final int DATE = 0x18;
    private static final int FIRST_CLUSTER = 0x1A;
    private static final int SIZE = 0x1C;

    // What the name's first byte can mean.
    private static final byte END = 0;
    private static final byte DELETED = (byte) 0xE5;
    private static final byte STANDS_FOR_E5 = 0x05;

    /** The attributes of a piece of a long name, which a PC may have left. */
    private static final int LONG_NAME = 0x0F;

    private final Sectors disk;
    private final int position;
    private final ByteBuffer bytes;

    /** The slot at that position of the disk, which holds these bytes. */
    Slot(Sectors disk, int position, byte[] bytes) {
        this.disk = disk;
        this.position = position;
        this.bytes = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Whether the folder ends here, whatever the later slots hold. */
    boolean isEnd() {
        return bytes.get(0) == END;
    }

    boolean isFree() {
        return isEnd() || bytes.get(0) == DELETED;
    }

    boolean holdsEntry() {
        return !isFree() && attributes() != LONG_NAME;
    }

    DirectoryEntry entry() {
        int size = (int) Math.min(Integer.toUnsignedLong(bytes.getInt(SIZE)), Integer.MAX_VALUE);
        return new DirectoryEntry(
                name(), attributes(), size, new DosTimestamp(bytes.getShort(DATE), bytes.getShort(TIME)));
    }

    /** A name that no path could spell, being blank or holding a dot, gets underscores so that it stays in reach. */
    private String name() {
        byte[] codes = Arrays.copyOf(bytes.array(), NAME_LENGTH);
        if (codes[0] == STANDS_FOR_E5) {
            codes[0] = DELETED;
        }
        // Some tools end each part with a zero, as C does.
        for (int i = 0; i < NAME_LENGTH; i++) {
            boolean hasEnded = i != 0 && i != DosName.STEM_LENGTH && codes[i - 1] == 0;
            codes[i] = hasEnded ? 0 : codes[i];
        }
        String padded = AtariCharset.decode(codes).replace('\0', ' ');
        String name = DosName.unpad(padded);
        if (padded.equals(DosName.pad(DosName.SELF)) || padded.equals(DosName.pad(DosName.PARENT))) {
            return name;
        }
        return name.isEmpty() ? "_" : DosName.unpad(padded.replace('.', '_'));
    }

    private int attributes() {
        return Byte.toUnsignedInt(bytes.get(ATTRIBUTES));
    }

    int firstCluster() {
        return Short.toUnsignedInt(bytes.getShort(FIRST_CLUSTER));
    }

    /** Replaces all that the slot holds. */
    void fill(String name, int attributes, DosTimestamp timestamp, int firstCluster) {
        Arrays.fill(bytes.array(), (byte) 0);
        setName(name);
        setAttributes(attributes);
        setTimestamp(timestamp);
        setContents(firstCluster, 0);
    }

    /** Takes over another slot's entry, and frees that slot. */
    void moveFrom(Slot other) {
        bytes.put(0, other.bytes.array());
        save();
        other.delete();
    }

    void setName(String name) {
        bytes.put(0, AtariCharset.encode(DosName.pad(name)));
        setFirstByte(bytes.get(0) == DELETED ? STANDS_FOR_E5 : bytes.get(0));
    }

    void setAttributes(int attributes) {
        bytes.put(ATTRIBUTES, (byte) attributes);
        save();
    }

    void setTimestamp(DosTimestamp timestamp) {
        bytes.putShort(TIME, (short) timestamp.time()).putShort(DATE, (short) timestamp.date());
        save();
    }

    void setContents(int firstCluster, int size) {
        bytes.putShort(FIRST_CLUSTER, (short) firstCluster).putInt(SIZE, size);
        save();
    }

    void delete() {
        setFirstByte(DELETED);
    }

    void markEnd() {
        setFirstByte(END);
    }

    private void setFirstByte(byte value) {
        bytes.put(0, value);
        save();
    }

    private void save() {
        disk.write(position, bytes.array());
    }
}
