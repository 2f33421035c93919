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
    /** The saved form of {@code part}. */
    public static byte[] save(Stateful part) {
        StateWriter writer = new StateWriter();
        part.exchange(writer);
        return writer.toByteArray();
    }

    /** Puts {@code part} back into a state that {@link #save} returned. */
    public static void restore(Stateful part, byte[] saved) {
        StateReader reader = new StateReader(saved);
        part.exchange(reader);
        reader.requireEnd();
    }

    /** Whether fields are being overwritten, so that anything derived from them must be rebuilt. */
    public abstract boolean restoring();

    public abstract int int32(int value);

    /** An array of fixed length, in place. */
    public abstract void bytes(byte[] values);

    /** The size of something that follows, each element of which takes at least one byte. */
    abstract int length(int value);

    public final boolean bool(boolean value) {
        return int32(value ? 1 : 0) != 0;
    }

    public final long int64(long value) {
        long high = int32((int) (value >>> 32));
        return high << 32 | Integer.toUnsignedLong(int32((int) value));
    }

    /** An array of fixed length, in place. */
    public final void ints(int[] values) {
        for (int i = 0; i < values.length; i++) {
            values[i] = int32(values[i]);
        }
    }

    /** An array of any length. */
    public final byte[] blob(byte[] value) {
        int length = length(value.length);
        byte[] result = restoring() ? new byte[length] : value;
        bytes(result);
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

    private <T> void elements(Collection<T> elements, Supplier<T> blank, UnaryOperator<T> exchange) {
        int count = length(elements.size());
        List<T> before = new ArrayList<>(elements);
        elements.clear();
        for (int i = 0; i < count; i++) {
            elements.add(exchange.apply(restoring() ? blank.get() : before.get(i)));
        }
    }
}
