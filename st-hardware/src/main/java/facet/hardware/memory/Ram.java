package facet.hardware.memory;

import facet.state.State;
import facet.state.Stateful;
import java.util.Arrays;

/** The fitted RAM. Callers keep their addresses within {@link #size}. */
public final class Ram implements Stateful {
    private final byte[] bytes;
    private int watchedStart;
    private int watchedEnd;
    private Runnable watcher = () -> {};

    public Ram(RamSize size) {
        bytes = new byte[size.bytes()];
    }

    public int size() {
        return bytes.length;
    }

    /** Runs {@code watcher} before any byte in this range changes, so that it can first use the old contents. */
    public void watch(int start, int length, Runnable watcher) {
        watchedStart = start;
        watchedEnd = start + length;
        this.watcher = watcher;
    }

    public void stopWatching() {
        watchedEnd = 0;
    }

    public int readByte(int address) {
        return bytes[address] & 0xFF;
    }

    public int readWord(int address) {
        return (bytes[address] & 0xFF) << 8 | (bytes[address + 1] & 0xFF);
    }

    public void writeByte(int address, int value) {
        beforeWrite(address, 1);
        bytes[address] = (byte) value;
    }

    public void writeWord(int address, int value) {
        beforeWrite(address, 2);
        bytes[address] = (byte) (value >> 8);
        bytes[address + 1] = (byte) value;
    }

    byte[] readBytes(int address, int length) {
        return Arrays.copyOfRange(bytes, address, address + length);
    }

    void writeBytes(int address, byte[] values) {
        beforeWrite(address, values.length);
        System.arraycopy(values, 0, bytes, address, values.length);
    }

    void clear(int address, int length) {
        beforeWrite(address, length);
        Arrays.fill(bytes, address, address + length, (byte) 0);
    }

    private void beforeWrite(int address, int length) {
        if (address < watchedEnd && address + length > watchedStart) {
            watcher.run();
        }
    }

    @Override
    public void exchange(State state) {
        int size = state.int32(bytes.length);
        if (size != bytes.length) {
            throw new IllegalArgumentException(
                    "the saved machine has " + size / 1024 + "K of RAM, this one " + bytes.length / 1024 + "K");
        }
        state.bytes(bytes);
    }
}
