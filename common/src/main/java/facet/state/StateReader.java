package facet.state;

import java.nio.ByteBuffer;

/** Replaces each field with the next saved value. */
final class StateReader extends State {
    private final ByteBuffer in;

    StateReader(byte[] saved, int version) {
        super(version);
        in = ByteBuffer.wrap(saved);
    }

    @Override
    public boolean restoring() {
        return true;
    }

    @Override
    void expect(Kind kind) {
        require(Byte.BYTES);
        if (in.get() != kind.tag) {
            throw new IllegalArgumentException("the saved state has another layout from byte " + (in.position() - 1));
        }
    }

    @Override
    int raw(int value) {
        require(Integer.BYTES);
        return in.getInt();
    }

    @Override
    void raw(byte[] values) {
        require(values.length);
        in.get(values);
    }

    @Override
    void raw(short[] values) {
        int length = values.length * Short.BYTES;
        require(length);
        in.asShortBuffer().get(values);
        in.position(in.position() + length);
    }

    @Override
    void require(int count) {
        if (count < 0 || count > in.remaining()) {
            throw new IllegalArgumentException("the saved state is cut short");
        }
    }

    void requireEnd() {
        if (in.hasRemaining()) {
            throw new IllegalArgumentException("the saved state has " + in.remaining() + " bytes too many");
        }
    }
}
