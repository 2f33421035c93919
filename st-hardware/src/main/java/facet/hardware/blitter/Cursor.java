package facet.hardware.blitter;

import facet.state.State;
import facet.state.Stateful;

/** Where the blitter is in its source or its destination, and how it moves on. */
final class Cursor implements Stateful {
    /** The words of its registers: the two increments, and the two halves of the address. */
    static final int REGISTERS = 4;

    private static final int ADDRESS_BITS = 0xFF_FFFE;

    private int xIncrement;
    private int yIncrement;
    private int address;

    int address() {
        return address;
    }

    boolean movesLeft() {
        return xIncrement < 0;
    }

    boolean movesUp() {
        return yIncrement < 0;
    }

    void advance(boolean toNextLine) {
        address = (address + (toNextLine ? yIncrement : xIncrement)) & ADDRESS_BITS;
    }

    int read(int register) {
        return switch (register) {
            case 0 -> xIncrement & 0xFFFF;
            case 1 -> yIncrement & 0xFFFF;
            case 2 -> address >> Short.SIZE;
            default -> address & 0xFFFF;
        };
    }

    void write(int register, int word) {
        switch (register) {
            case 0 -> xIncrement = (short) word & ~1;
            case 1 -> yIncrement = (short) word & ~1;
            case 2 -> address = (word << Short.SIZE | (address & 0xFFFF)) & ADDRESS_BITS;
            default -> address = ((address & ~0xFFFF) | word) & ADDRESS_BITS;
        }
    }

    @Override
    public void exchange(State state) {
        xIncrement = state.int32("x-increment", xIncrement);
        yIncrement = state.int32("y-increment", yIncrement);
        address = state.int32("address", address);
    }
}
