package facet.hardware.bus;

import facet.m68k.BusError;

/** The chips' registers. Words are at even addresses, and an access that no chip answers throws {@link BusError}. */
public interface IoSpace {
    /** The lowest address; the space reaches to the top. */
    int START = 0xFF8000;

    int readByte(int address);

    int readWord(int address);

    void writeByte(int address, int value);

    void writeWord(int address, int value);
}
