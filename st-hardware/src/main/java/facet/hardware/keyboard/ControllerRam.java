package facet.hardware.keyboard;

import facet.state.State;
import facet.state.Stateful;

/** The HD6301's 128 bytes. They hold only what the computer loads; every other address reads as 0. */
final class ControllerRam implements Stateful {
    private static final int START = 0x80;

    private final byte[] bytes = new byte[0x80];

    int read(int address) {
        return holds(address) ? Byte.toUnsignedInt(bytes[address - START]) : 0;
    }

    void write(int address, int value) {
        if (holds(address)) {
            bytes[address - START] = (byte) value;
        }
    }

    private boolean holds(int address) {
        return address >= START && address < START + bytes.length;
    }

    @Override
    public void exchange(State state) {
        state.bytes("bytes", bytes);
    }
}
