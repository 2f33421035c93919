package facet.state;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Appends each field, big-endian, and leaves it as it is. */
final class StateWriter extends State {
    private static final int CHUNK_BYTES = 1 << 14;

    /** Disks are only referred to until the end, so that they are copied once. */
    private final List<ByteBuffer> chunks = new ArrayList<>();

    private ByteBuffer out = ByteBuffer.allocate(CHUNK_BYTES);

    StateWriter() {
        super(VERSION);
    }

    @Override
    public boolean restoring() {
        return false;
    }

    @Override
    void expect(Kind kind) {
        room(Byte.BYTES).put(kind.tag);
    }

    @Override
    int raw(int value) {
        room(Integer.BYTES).putInt(value);
        return value;
    }

    @Override
    void raw(byte[] values) {
        if (values.length <= CHUNK_BYTES) {
            room(values.length).put(values);
        } else {
            endChunk();
            chunks.add(ByteBuffer.wrap(values));
        }
    }

    @Override
    void raw(short[] values) {
        endChunk();
        ByteBuffer bytes = ByteBuffer.allocate(values.length * Short.BYTES);
        bytes.asShortBuffer().put(values);
        chunks.add(bytes);
    }

    @Override
    void require(int count) {}

    byte[] toByteArray() {
        chunks.add(out.flip());
        ByteBuffer all = ByteBuffer.allocate(
                chunks.stream().mapToInt(ByteBuffer::remaining).sum());
        chunks.forEach(all::put);
        return all.array();
    }

    private ByteBuffer room(int count) {
        if (out.remaining() < count) {
            endChunk();
        }
        return out;
    }

    private void endChunk() {
        chunks.add(out.flip());
        out = ByteBuffer.allocate(CHUNK_BYTES);
    }
}
