package facet.gem.aes.event;

import facet.hardware.bus.Memory;

/** An APPLRECORD: one event of appl_trecord or appl_tplay. */
record TapeRecord(int type, int high, int low) {
    static final int BYTES = 8;

    /** Both words together count system ticks. */
    static final int TIMER = 0;

    /** The buttons, and the count of clicks. */
    static final int BUTTON = 1;

    static final int MOUSE = 2;

    /** The key as evnt_keybd gives it, and the modifiers. */
    static final int KEYBOARD = 3;

    static TapeRecord at(Memory memory, int address) {
        int value = address + Integer.BYTES;
        return new TapeRecord(memory.readLong(address), memory.readShort(value), memory.readShort(value + Short.BYTES));
    }

    static TapeRecord pause(int ticks) {
        return new TapeRecord(TIMER, ticks >> Short.SIZE, ticks);
    }

    long ticks() {
        return Integer.toUnsignedLong(high << Short.SIZE | (low & 0xFFFF));
    }

    void write(Memory memory, int address) {
        memory.writeLong(address, type);
        memory.writeWords(address + Integer.BYTES, high, low);
    }
}
