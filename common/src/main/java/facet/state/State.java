package facet.state;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * A stream of fields that is either being saved or being restored. Every method takes a field's present value and
 * returns the value that it should have afterwards, so one list of fields serves both directions.
 */
public abstract sealed class State permits StateWriter, StateReader {
    /** Of the layout that is saved. It goes up when any part's list of fields changes after a release. */
    public static final int VERSION = 1;

    /** In all the collections of one part. Each element takes more memory than its few saved bytes. */
    private static final int MOST_ELEMENTS = 1 << 22;

    private final int version;
    private long elementCount;

    State(int version) {
        this.version = version;
    }

    /** The saved form of {@code part}. */
    public static byte[] save(Stateful part) {
        StateWriter writer = new StateWriter();
        part.exchange(writer);
        return writer.toByteArray();
    }

    /** Puts {@code part} back into a state that {@link #save} returned. */
    public static void restore(Stateful part, byte[] saved) {
        restore(part, saved, VERSION);
    }

    /** The same, for a state that was saved when {@link #VERSION} had that value. */
    public static void restore(Stateful part, byte[] saved, int version) {
        StateReader reader = new StateReader(saved, version);
        part.exchange(reader);
        reader.requireEnd();
    }

    /** Whether fields are being overwritten, so that anything derived from them must be rebuilt. */
    public abstract boolean restoring();

    /** A field that came with version 2 is passed as {@code if (state.version() >= 2) field = state.int32(field)}. */
    public final int version() {
        return version;
    }

    abstract void expect(Kind kind);

    abstract int raw(int value);

    abstract void raw(byte[] values);

    abstract void raw(short[] values);

    /** Checks that so many bytes follow. */
    abstract void require(int count);

    public final int int32(int value) {
        expect(Kind.INT);
        return raw(value);
    }

    public final boolean bool(boolean value) {
        expect(Kind.BOOLEAN);
        return raw(value ? 1 : 0) != 0;
    }

    public final long int64(long value) {
        expect(Kind.LONG);
        long high = raw((int) (value >>> 32));
        return high << 32 | Integer.toUnsignedLong(raw((int) value));
    }

    /** An array of fixed length, in place. A large one must not change until the save has ended. */
    public final void bytes(byte[] values) {
        fixedLength(Kind.BYTES, values.length);
        raw(values);
    }

    /** The same, saved as its bytes. */
    public final void words(short[] values) {
        fixedLength(Kind.BYTES, values.length * Short.BYTES);
        raw(values);
    }

    /** An array of fixed length, in place. */
    public final void ints(int[] values) {
        fixedLength(Kind.INTS, values.length);
        for (int i = 0; i < values.length; i++) {
            values[i] = raw(values[i]);
        }
    }

    /** An array of any length. */
    public final byte[] blob(byte[] value) {
        int length = length(value.length);
        byte[] result = restoring() ? new byte[length] : value;
        raw(result);
        return result;
    }

    public final String text(String value) {
        return new String(blob(value.getBytes(StandardCharsets.UTF_8)), StandardCharsets.UTF_8);
    }

    /** An enum constant, by name so that constants may be added and reordered. */
    public final <E extends Enum<E>> E choice(E value) {
        return Enum.valueOf(value.getDeclaringClass(), text(value.name()));
    }

    /** A collection of immutable values; {@code blank} stands in for each one that is yet to be read. */
    public final <T> void values(Collection<T> values, T blank, UnaryOperator<T> exchange) {
        elements(values, () -> blank, exchange);
    }

    /** A collection of parts; {@code blank} makes each one that is yet to be read. */
    public final <T extends Stateful> void parts(Collection<T> parts, Supplier<T> blank) {
        elements(parts, blank, part -> {
            part.exchange(this);
            return part;
        });
    }

    private void fixedLength(Kind kind, int length) {
        expect(kind);
        int saved = raw(length);
        if (saved != length) {
            throw new IllegalArgumentException("the saved state has " + saved + " values in place of " + length);
        }
    }

    /** The size of something that follows, each element of which takes at least one byte. */
    private int length(int value) {
        expect(Kind.LENGTH);
        int length = raw(value);
        require(length);
        return length;
    }

    private <T> void elements(Collection<T> elements, Supplier<T> blank, UnaryOperator<T> exchange) {
        int count = length(elements.size());
        elementCount += count;
        if (restoring() && elementCount > MOST_ELEMENTS) {
            throw new IllegalArgumentException("the saved state has over " + MOST_ELEMENTS + " elements");
        }
        List<T> before = new ArrayList<>(elements);
        elements.clear();
        for (int i = 0; i < count; i++) {
            elements.add(exchange.apply(restoring() ? blank.get() : before.get(i)));
        }
    }
}
