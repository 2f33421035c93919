package facet.hardware.fdc;

import facet.state.State;
import facet.state.Stateful;

/** The field or track that is passing under the head, and how much of it has. */
final class Transfer implements Stateful {
    private byte[] bytes = {};
    private int done;
    private int position;

    /** {@code bytes} are those to be read, or room for those to be written; {@code position} is the first one's. */
    void begin(int position, byte[] bytes) {
        this.position = position;
        this.bytes = bytes;
        done = 0;
    }

    int position() {
        return position;
    }

    byte[] bytes() {
        return bytes;
    }

    boolean isComplete() {
        return done == bytes.length;
    }

    int next() {
        return bytes[done++];
    }

    void add(int value) {
        bytes[done++] = (byte) value;
    }

    @Override
    public void exchange(State state) {
        bytes = state.blob("bytes", bytes);
        done = state.int32("done", done);
        position = state.int32("position", position);
    }
}
