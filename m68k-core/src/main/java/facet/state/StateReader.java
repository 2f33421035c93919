package facet.state;

import java.nio.ByteBuffer;

/** Replaces each field with the next saved value. */
final class StateReader extends State {
    private final ByteBuffer in;

    StateReader(byte[] saved) {
        in = ByteBuffer.wrap(saved);
    }

    @Override
    public boolean restoring() {
        return true;
    }

    @Override
    public int int32(int value) {
        require(Integer.BYTES);
        return in.getInt();
    }

    @Override
    public void bytes(byte[] values) {
        require(values.length);
        in.get(values);
    }

    @Override
    int length(int value) {
        int length = int32(value);
        require(length);
        return length;
    }

    void requireEnd() {
        if (in.hasRemaining()) {
            throw new IllegalArgumentException("the saved state has " + in.remaining() + " bytes too many");
        }
    }

    private void require(int count) {
        if (count < 0 || count > in.remaining()) {
            throw new IllegalArgumentException("the saved state is cut short");
        }
    }
}
