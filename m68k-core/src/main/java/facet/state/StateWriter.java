package facet.state;

import java.io.ByteArrayOutputStream;

/** Appends each field, big-endian, and leaves it as it is. */
final class StateWriter extends State {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    @Override
    public boolean restoring() {
        return false;
    }

    @Override
    public int int32(int value) {
        for (int shift = 24; shift >= 0; shift -= 8) {
            out.write(value >> shift);
        }
        return value;
    }

    @Override
    public void bytes(byte[] values) {
        out.writeBytes(values);
    }

    @Override
    int length(int value) {
        return int32(value);
    }

    byte[] toByteArray() {
        return out.toByteArray();
    }
}
