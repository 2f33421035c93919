package facet.gem.bios;

import facet.hardware.IoAddress;
import facet.hardware.bus.Memory;

/** The PSG's registers and its two ports, which lead to the drives, the serial port and the printer. */
public final class PsgDriver {
    static final int MIXER = 7;
    static final int PORT_A = 14;
    static final int PORT_B = 15;
    static final int PORTS_AS_OUTPUTS = 0xC0;
    /** Port A's lines that select side 1 and the two drives when low. */
    static final int FLOPPY_LINES = 0x07;

    /** The printer takes a character when this line of port A goes low. */
    static final int STROBE = 0x20;

    private static final int REGISTER_MASK = 0x0F;
    private static final int GIACCESS_WRITE = 0x80;

    private final Memory memory;

    PsgDriver(Memory memory) {
        this.memory = memory;
    }

    void start() {
        write(PORT_A, FLOPPY_LINES | STROBE);
        write(MIXER, PORTS_AS_OUTPUTS);
    }

    /** Giaccess. */
    public int access(int value, int register) {
        if ((register & GIACCESS_WRITE) != 0) {
            write(register, value);
        }
        return read(register);
    }

    /** Keeps the bits of port A that are in {@code kept}, and sets those in {@code set}. */
    public void changePortA(int kept, int set) {
        write(PORT_A, (read(PORT_A) & kept) | set);
    }

    int read(int register) {
        memory.writeByte(IoAddress.PSG_SELECT, register & REGISTER_MASK);
        return memory.readByte(IoAddress.PSG_SELECT);
    }

    void write(int register, int value) {
        memory.writeByte(IoAddress.PSG_SELECT, register & REGISTER_MASK);
        memory.writeByte(IoAddress.PSG_WRITE, value & 0xFF);
    }
}
