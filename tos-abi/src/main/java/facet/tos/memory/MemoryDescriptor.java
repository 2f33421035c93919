package facet.tos.memory;

import facet.hardware.bus.Memory;

/** An MD, by which GEMDOS describes a block of memory. The owner is a basepage, or 0. */
public record MemoryDescriptor(int start, int bytes, int owner) {
    private static final int M_START = 4;
    private static final int M_LENGTH = 8;
    private static final int M_OWN = 12;

    /** As the last of its list. */
    public void writeTo(Memory memory, int address) {
        memory.writeLong(address, 0);
        memory.writeLong(address + M_START, start);
        memory.writeLong(address + M_LENGTH, bytes);
        memory.writeLong(address + M_OWN, owner);
    }
}
