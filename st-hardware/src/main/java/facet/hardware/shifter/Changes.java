package facet.hardware.shifter;

import java.util.Arrays;

/** The values that some registers took during a frame, in order. A time counts every line as {@link #LINE} cycles. */
final class Changes {
    static final int LINE = 512;

    private long[] changes = new long[64];
    private int size;

    void clear() {
        size = 0;
    }

    void add(int time, int register, int value) {
        if (size == changes.length) {
            changes = Arrays.copyOf(changes, 2 * size);
        }
        changes[size++] = (long) time << Integer.SIZE | register << Short.SIZE | value;
    }

    int size() {
        return size;
    }

    /** After the last change, it is later than any frame's end. */
    int time(int index) {
        return index < size ? (int) (changes[index] >> Integer.SIZE) : Integer.MAX_VALUE;
    }

    int register(int index) {
        return (int) changes[index] >> Short.SIZE;
    }

    int value(int index) {
        return (char) changes[index];
    }

    boolean isSameAs(Changes other) {
        return Arrays.equals(changes, 0, size, other.changes, 0, other.size);
    }
}
