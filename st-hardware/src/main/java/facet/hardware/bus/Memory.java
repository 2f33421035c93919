package facet.hardware.bus;

import facet.m68k.BusError;

/**
 * The guest's address space as host code reaches it: with supervisor rights, at any alignment and in no emulated time.
 * The top byte of an address is ignored, and an access that nothing answers throws {@link BusError}.
 */
public interface Memory {
    /** Unsigned. */
    int readByte(int address);

    /** Unsigned. */
    int readWord(int address);

    void writeByte(int address, int value);

    void writeWord(int address, int value);

    /** A word with its sign, as GEM's coordinates and counts have. */
    default int readShort(int address) {
        return (short) readWord(address);
    }

    default int readLong(int address) {
        return readWord(address) << 16 | readWord(address + 2);
    }

    default void writeLong(int address, int value) {
        writeWord(address, value >>> 16);
        writeWord(address + 2, value);
    }

    /** Consecutive words, each the low half of a value. */
    default void writeWords(int address, int... values) {
        for (int i = 0; i < values.length; i++) {
            writeWord(address + i * Short.BYTES, values[i] & 0xFFFF);
        }
    }

    default byte[] readBytes(int address, int length) {
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = (byte) readByte(address + i);
        }
        return bytes;
    }

    default void writeBytes(int address, byte[] bytes) {
        for (int i = 0; i < bytes.length; i++) {
            writeByte(address + i, bytes[i]);
        }
    }

    default void clear(int address, int length) {
        for (int i = 0; i < length; i++) {
            writeByte(address + i, 0);
        }
    }
}
