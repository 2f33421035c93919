package facet.tos.program;

import facet.hardware.bus.Memory;
import facet.tos.memory.GuestStrings;

/** The documented part of a DTA, in which Fsfirst and Fsnext describe a file. */
public record TransferArea(Memory memory, int address) {
    public static final int BYTES = 44;
    public static final int NAME_BYTES = 14;

    private static final int D_ATTRIB = 21;
    private static final int D_TIME = 22;
    private static final int D_DATE = 24;
    private static final int D_LENGTH = 26;
    private static final int D_FNAME = 30;

    public int attributes() {
        return memory.readByte(address + D_ATTRIB);
    }

    public int time() {
        return memory.readWord(address + D_TIME);
    }

    public int date() {
        return memory.readWord(address + D_DATE);
    }

    public int length() {
        return memory.readLong(address + D_LENGTH);
    }

    public int nameAddress() {
        return address + D_FNAME;
    }

    public String name() {
        return GuestStrings.read(memory, nameAddress(), NAME_BYTES - 2);
    }

    public void describe(String name, int attributes, int length, int date, int time) {
        memory.writeByte(address + D_ATTRIB, attributes);
        memory.writeWords(address + D_TIME, time, date);
        memory.writeLong(address + D_LENGTH, length);
        GuestStrings.write(memory, address + D_FNAME, name);
    }
}
