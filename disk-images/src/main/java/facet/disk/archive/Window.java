package facet.disk.archive;

/** A file as it is unpacked, from which the packed data may copy earlier bytes. */
final class Window {
    private static final byte[] SPACES = {' '};

    private final byte[] bytes;
    private final byte[] before;
    private int length;

    Window(int size) {
        this(size, SPACES);
    }

    /** {@code before}, over and over, is what seems to precede the file. */
    Window(int size, byte[] before) {
        bytes = new byte[size];
        this.before = before;
    }

    boolean isFull() {
        return length == bytes.length;
    }

    int length() {
        return length;
    }

    void add(int value) {
        bytes[length++] = (byte) value;
    }

    void copy(int distance, int count) {
        for (int left = count; left > 0 && !isFull(); left--) {
            int from = length - distance;
            add(from >= 0 ? bytes[from] : before[Math.floorMod(from, before.length)]);
        }
    }

    byte[] bytes() {
        return bytes;
    }
}
