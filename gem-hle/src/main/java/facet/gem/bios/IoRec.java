package facet.gem.bios;

import facet.hardware.memory.Memory;

/** An IOREC that holds longwords: the keyboard's ring buffer. Head and tail point at the last one taken and put. */
record IoRec(Memory memory, int address) {
    private static final int IBUF = 0;
    private static final int IBUFSIZ = 4;
    private static final int IBUFHD = 6;
    private static final int IBUFTL = 8;
    private static final int IBUFLOW = 10;
    private static final int IBUFHI = 12;

    void initialise(int buffer, int bytes) {
        memory.writeLong(address + IBUF, buffer);
        memory.writeWord(address + IBUFSIZ, bytes);
        memory.writeWord(address + IBUFLOW, bytes / 4);
        memory.writeWord(address + IBUFHI, bytes - bytes / 4);
    }

    boolean isEmpty() {
        return memory.readWord(address + IBUFHD) == memory.readWord(address + IBUFTL);
    }

    /** A full buffer drops the newest. */
    void put(int value) {
        int tail = after(IBUFTL);
        if (tail != memory.readWord(address + IBUFHD)) {
            memory.writeLong(memory.readLong(address + IBUF) + tail, value);
            memory.writeWord(address + IBUFTL, tail);
        }
    }

    int take() {
        int head = after(IBUFHD);
        memory.writeWord(address + IBUFHD, head);
        return memory.readLong(memory.readLong(address + IBUF) + head);
    }

    private int after(int index) {
        int next = memory.readWord(address + index) + Integer.BYTES;
        return next < memory.readWord(address + IBUFSIZ) ? next : 0;
    }
}
