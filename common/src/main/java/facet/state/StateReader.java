package facet.state;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Replaces each field with the saved one of that id. The buffer's limit is the end of the present section. */
final class StateReader extends State {
    /** In all the collections of one part. Each element takes more memory than its few saved bytes. */
    private static final int MOST_ELEMENTS = 1 << 22;

    private record Section(
            int start, int end, int version, @Nullable Section outer) {}

    private final ByteBuffer in;
    private Section section;
    private int elementCount;

    StateReader(byte[] saved) {
        in = ByteBuffer.wrap(saved);
        section = new Section(0, saved.length, 1, null);
        if (!nextIs(ELEMENT)) {
            throw new IllegalArgumentException("the saved state is no section");
        }
    }

    @Override
    public boolean restoring() {
        return true;
    }

    @Override
    public int version() {
        return section.version;
    }

    @Override
    public long int64(String id, long value) {
        return find(id, Kind.NUMBER) ? number() : value;
    }

    @Override
    public byte[] blob(String id, byte[] value) {
        if (!find(id, Kind.BYTES)) {
            return value;
        }
        byte[] saved = new byte[length()];
        in.get(saved);
        return saved;
    }

    @Override
    public void words(String id, short[] values) {
        if (find(id, Kind.BYTES)) {
            int length = length();
            requireRoom(id, length, values.length * Short.BYTES);
            in.asShortBuffer().get(values, 0, length / Short.BYTES);
            skip(length);
        }
    }

    @Override
    protected boolean enter(String id, int version) {
        if (!find(id, Kind.SECTION)) {
            return false;
        }
        int savedVersion = nextByte();
        int length = length();
        section = new Section(in.position(), in.position() + length, savedVersion, section);
        in.limit(section.end);
        return true;
    }

    @Override
    protected void leave() {
        int end = section.end;
        section = Objects.requireNonNull(section.outer);
        in.limit(section.end).position(end);
    }

    @Override
    protected <T> List<T> elements(Collection<T> present, Supplier<T> blank, UnaryOperator<T> exchange) {
        List<T> elements = new ArrayList<>();
        while (in.hasRemaining()) {
            if (!nextIs(ELEMENT)) {
                throw new IllegalArgumentException("a list holds more than its elements");
            }
            if (++elementCount > MOST_ELEMENTS) {
                throw new IllegalArgumentException("the saved state has over " + MOST_ELEMENTS + " elements");
            }
            elements.add(exchange.apply(blank.get()));
        }
        return elements;
    }

    /** Goes to the value of that field, if the section has one. It is nearly always the next. */
    private boolean find(String id, Kind kind) {
        if (!nextIs(id) && !search(id)) {
            return false;
        }
        skip(1 + id.length());
        if (nextByte() != kind.tag) {
            throw new IllegalArgumentException("\"" + id + "\" holds another kind of value");
        }
        return true;
    }

    private boolean search(String id) {
        int before = in.position();
        for (in.position(section.start); in.hasRemaining(); skipField()) {
            if (nextIs(id)) {
                return true;
            }
        }
        in.position(before);
        return false;
    }

    private boolean nextIs(String id) {
        int at = in.position();
        if (in.remaining() <= id.length() || in.get(at) != id.length()) {
            return false;
        }
        for (int i = 0; i < id.length(); i++) {
            if (in.get(++at) != id.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    private void skipField() {
        skip(nextByte());
        int tag = nextByte();
        if (tag == Kind.NUMBER.tag) {
            number();
        } else if (tag == Kind.BYTES.tag) {
            skip(length());
        } else if (tag == Kind.SECTION.tag) {
            skip(1);
            skip(length());
        } else {
            throw new IllegalArgumentException("no field begins before byte " + in.position());
        }
    }

    private long number() {
        long bits = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            int next = nextByte();
            bits |= (next & 0x7FL) << shift;
            if (next < 0x80) {
                return bits >>> 1 ^ -(bits & 1);
            }
        }
        throw new IllegalArgumentException("a number has over 64 bits");
    }

    private int length() {
        require(Integer.BYTES);
        int length = in.getInt();
        require(length);
        return length;
    }

    private int nextByte() {
        require(Byte.BYTES);
        return in.get() & 0xFF;
    }

    private void skip(int count) {
        require(count);
        in.position(in.position() + count);
    }

    private void require(int count) {
        if (count < 0 || count > in.remaining()) {
            throw new IllegalArgumentException("the saved state is cut short");
        }
    }
}
