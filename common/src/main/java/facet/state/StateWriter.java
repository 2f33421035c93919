package facet.state;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Appends each field as its id, its kind and its value, and leaves it as it is. */
final class StateWriter extends State {
    private static final int LARGEST_COPIED = 1 << 12;

    /** Room for the longest id with its length, the kind, and a number or a section's head. */
    private static final int LONGEST_HEAD = 1 + Byte.MAX_VALUE + 1 + 10;

    /** An open section. Its length is filled in when it is left. */
    private record Section(
            int lengthAt, int start, int version, @Nullable Section outer) {}

    /** Memory and disks are only referred to until the end, so that they are copied once. */
    private record Large(int position, Consumer<ByteBuffer> contents) {}

    private final List<Large> large = new ArrayList<>();
    private int largeBytes;
    private ByteBuffer out = ByteBuffer.allocate(LARGEST_COPIED);
    private Section section = new Section(0, 0, 1, null);

    @Override
    public boolean restoring() {
        return false;
    }

    @Override
    public int version() {
        return section.version;
    }

    @Override
    public long int64(String id, long value) {
        begin(id, Kind.NUMBER, 0);
        long bits = value << 1 ^ value >> (Long.SIZE - 1);
        for (; bits >>> 7 != 0; bits >>>= 7) {
            out.put((byte) (bits | 0x80));
        }
        out.put((byte) bits);
        return value;
    }

    @Override
    public byte[] blob(String id, byte[] value) {
        if (value.length <= LARGEST_COPIED) {
            begin(id, Kind.BYTES, value.length).putInt(value.length).put(value);
        } else {
            putOff(id, value.length, all -> all.put(value));
        }
        return value;
    }

    @Override
    public void words(String id, short[] values) {
        int length = values.length * Short.BYTES;
        putOff(id, length, all -> {
            all.asShortBuffer().put(values);
            all.position(all.position() + length);
        });
    }

    @Override
    protected boolean enter(String id, int version) {
        int lengthAt = begin(id, Kind.SECTION, 0).put((byte) version).position();
        out.putInt(0);
        section = new Section(lengthAt, size(), version, section);
        return true;
    }

    @Override
    protected void leave() {
        out.putInt(section.lengthAt, size() - section.start);
        section = Objects.requireNonNull(section.outer);
    }

    @Override
    protected <T> List<T> elements(Collection<T> present, Supplier<T> blank, UnaryOperator<T> exchange) {
        return present.stream().map(exchange).toList();
    }

    byte[] toByteArray() {
        ByteBuffer all = ByteBuffer.allocate(size());
        int copied = 0;
        for (Large next : large) {
            next.contents.accept(all.put(out.array(), copied, next.position - copied));
            copied = next.position;
        }
        return all.put(out.array(), copied, out.position() - copied).array();
    }

    private int size() {
        return Math.addExact(out.position(), largeBytes);
    }

    private void putOff(String id, int length, Consumer<ByteBuffer> contents) {
        begin(id, Kind.BYTES, 0).putInt(length);
        large.add(new Large(out.position(), contents));
        largeBytes = Math.addExact(largeBytes, length);
    }

    private ByteBuffer begin(String id, Kind kind, int contentBytes) {
        if (out.remaining() < LONGEST_HEAD + contentBytes) {
            out = ByteBuffer.allocate(2 * (out.capacity() + contentBytes)).put(out.flip());
        }
        out.put((byte) id.length());
        for (int i = 0; i < id.length(); i++) {
            out.put((byte) id.charAt(i));
        }
        return out.put(kind.tag);
    }
}
