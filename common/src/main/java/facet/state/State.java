package facet.state;

import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Fields that are either being saved or being restored. Every method takes a field's id and its present value, and
 * returns the value that it should have afterwards, so one list of fields serves both directions.
 *
 * <p>Fields are found by id, in any order. One that was not saved keeps its value, and one that nobody asks for is
 * skipped. An id is a short ASCII text that is unique in its section, and never changes.
 */
public abstract class State {
    /** The id of each element of a list. */
    protected static final String ELEMENT = "";

    /** The id of the one field of an element that is a plain number, text or constant. */
    private static final String VALUE = "value";

    protected State() {}

    /** The section of {@code part}. */
    public static byte[] save(Stateful part) {
        StateWriter writer = new StateWriter();
        writer.part(ELEMENT, part);
        return writer.toByteArray();
    }

    /** Puts {@code part} back into a state that {@link #save} returned. */
    public static void restore(Stateful part, byte[] saved) {
        new StateReader(saved).part(ELEMENT, part);
    }

    /** Whether fields are being overwritten, so that anything derived from them must be rebuilt. */
    public abstract boolean restoring();

    /** The {@link Stateful#sectionVersion} that the present section was saved with. */
    public abstract int version();

    public abstract long int64(String id, long value);

    /** An array of any length. A large one must not change until the save has ended. */
    public abstract byte[] blob(String id, byte[] value);

    /** An array of fixed length, in place, saved as its bytes. It must not change until the save has ended. */
    public abstract void words(String id, short[] values);

    /** Goes into a section, which is saved with that version; false if there is none to restore. */
    protected abstract boolean enter(String id, int version);

    protected abstract void leave();

    /** Passes each element, in a section of its own; {@code blank} makes each one that is yet to be read. */
    protected abstract <T> List<T> elements(Collection<T> present, Supplier<T> blank, UnaryOperator<T> exchange);

    public final int int32(String id, int value) {
        return (int) int64(id, value);
    }

    public final boolean bool(String id, boolean value) {
        return int64(id, value ? 1 : 0) != 0;
    }

    public final String text(String id, String value) {
        byte[] saved = blob(id, value.getBytes(StandardCharsets.UTF_8));
        return restoring() ? new String(saved, StandardCharsets.UTF_8) : value;
    }

    /** An enum constant, by its {@link Id}. */
    public <E extends Enum<E>> E choice(String id, E value) {
        String saved = text(id, Ids.of(value));
        return restoring() ? Ids.constant(value.getDeclaringClass(), saved) : value;
    }

    /** An array of fixed length, in place. It may have grown since it was saved. */
    public final void bytes(String id, byte[] values) {
        byte[] saved = blob(id, values);
        if (restoring()) {
            requireRoom(id, saved.length, values.length);
            System.arraycopy(saved, 0, values, 0, saved.length);
        }
    }

    /** The same, saved as its bytes. */
    public final void ints(String id, int[] values) {
        ByteBuffer bytes = ByteBuffer.allocate(values.length * Integer.BYTES);
        bytes.asIntBuffer().put(values);
        bytes(id, bytes.array());
        bytes.asIntBuffer().get(values);
    }

    /** A part, in place, as a section. */
    public void part(String id, Stateful part) {
        if (enter(id, part.sectionVersion())) {
            if (version() > part.sectionVersion()) {
                throw new IllegalArgumentException("its section \"" + id + "\" needs a newer Facet");
            }
            part.exchange(this);
            leave();
        }
    }

    /** A part that may be absent; {@code blank} makes one that is yet to be read. */
    public final <T extends Stateful> @Nullable T optional(String id, @Nullable T part, Supplier<T> blank) {
        List<T> parts = new ArrayList<>(part == null ? List.of() : List.of(part));
        parts(id, parts, blank);
        return parts.isEmpty() ? null : parts.get(0);
    }

    /** A fixed number of parts, in place. */
    public final void each(String id, List<? extends Stateful> parts) {
        part(id, section -> {
            for (int i = 0; i < parts.size(); i++) {
                part(Integer.toString(i), parts.get(i));
            }
        });
    }

    /** A fixed number of sections, whose fields {@code exchange} passes. */
    public final void each(String id, int count, IntConsumer exchange) {
        part(id, all -> IntStream.range(0, count).forEach(i -> part(Integer.toString(i), one -> exchange.accept(i))));
    }

    /** A collection of parts; {@code blank} makes each one that is yet to be read. */
    public final <T extends Stateful> void parts(String id, Collection<T> parts, Supplier<T> blank) {
        list(id, parts, blank, part -> {
            part(ELEMENT, part);
            return part;
        });
    }

    public final <T extends StateValue<T>> T value(String id, T value) {
        return value(id, value, present -> present.exchange(this));
    }

    public final Point value(String id, Point point) {
        return value(id, point, this::fields);
    }

    public final Rect value(String id, Rect rect) {
        return value(id, rect, this::fields);
    }

    /** A value of a class that does not list its own fields. */
    public <T> T value(String id, T value, UnaryOperator<T> exchange) {
        if (!enter(id, version())) {
            return value;
        }
        T result = exchange.apply(value);
        leave();
        return restoring() ? result : value;
    }

    /** A collection of values; {@code blank} stands in for each one that is yet to be read. */
    public final <T extends StateValue<T>> void values(String id, Collection<T> values, T blank) {
        values(id, values, blank, present -> present.exchange(this));
    }

    public final <T> void values(String id, Collection<T> values, T blank, UnaryOperator<T> exchange) {
        list(id, values, () -> blank, value -> value(ELEMENT, value, exchange));
    }

    public final void values(String id, Collection<Rect> rects, Rect blank) {
        values(id, rects, blank, this::fields);
    }

    public final void numbers(String id, Collection<Integer> numbers) {
        values(id, numbers, 0, number -> int32(VALUE, number));
    }

    public final void texts(String id, Collection<String> texts) {
        values(id, texts, "", text -> text(VALUE, text));
    }

    public final void blobs(String id, Collection<byte[]> blobs) {
        values(id, blobs, new byte[0], blob -> blob(VALUE, blob));
    }

    public final <E extends Enum<E>> void choices(String id, Collection<E> constants, E blank) {
        values(id, constants, blank, constant -> choice(VALUE, constant));
    }

    private Point fields(Point point) {
        return new Point(int32("x", point.x()), int32("y", point.y()));
    }

    private Rect fields(Rect rect) {
        return new Rect(
                int32("x", rect.x()),
                int32("y", rect.y()),
                int32("width", rect.width()),
                int32("height", rect.height()));
    }

    private <T> void list(String id, Collection<T> elements, Supplier<T> blank, UnaryOperator<T> exchange) {
        if (enter(id, version())) {
            List<T> results = elements(elements, blank, exchange);
            leave();
            if (restoring()) {
                elements.clear();
                elements.addAll(results);
            }
        }
    }

    static void requireRoom(String id, int saved, int room) {
        if (saved > room) {
            throw new IllegalArgumentException("\"" + id + "\" has " + saved + " bytes in place of " + room);
        }
    }
}
