package facet.gem.xbios;

import facet.hardware.IoAddress;
import facet.hardware.bus.Memory;
import facet.hardware.video.Resolution;

/** A PBDEF: what Prtblk is to print, and on which port. A block without a height is text. */
record PrintBlock(
        int pixels, int offset, int width, int height, int lineWidth, int mode, int palette, int type, boolean serial) {
    private static final int PB_OFFSET = 4;
    private static final int PB_WIDTH = 6;
    private static final int PB_HEIGHT = 8;
    private static final int PB_LEFT = 10;
    private static final int PB_RIGHT = 12;
    private static final int PB_SCREZ = 14;
    private static final int PB_COLPTR = 18;
    private static final int PB_PRTYPE = 22;
    private static final int PB_PRPORT = 24;

    private static final int MATRIX = 0;
    private static final int DAISY_WHEEL = 2;

    /** Bits of Setprt's word. */
    private static final int CONFIGURED_DAISY_WHEEL = 0x01;

    private static final int CONFIGURED_SERIAL = 0x10;

    static PrintBlock at(Memory memory, int address) {
        int width = memory.readWord(address + PB_WIDTH);
        return new PrintBlock(
                memory.readLong(address),
                memory.readWord(address + PB_OFFSET),
                width,
                memory.readWord(address + PB_HEIGHT),
                memory.readWord(address + PB_LEFT) + width + memory.readWord(address + PB_RIGHT),
                memory.readWord(address + PB_SCREZ),
                memory.readLong(address + PB_COLPTR),
                memory.readWord(address + PB_PRTYPE),
                memory.readWord(address + PB_PRPORT) != 0);
    }

    static PrintBlock ofScreen(int address, Resolution resolution, int configuration) {
        return new PrintBlock(
                address,
                0,
                resolution.width(),
                resolution.height(),
                resolution.width(),
                resolution.mode(),
                IoAddress.PALETTE,
                (configuration & CONFIGURED_DAISY_WHEEL) != 0 ? DAISY_WHEEL : MATRIX,
                (configuration & CONFIGURED_SERIAL) != 0);
    }

    boolean isText() {
        return height == 0;
    }

    Resolution resolution() {
        return Resolution.ofMode(mode);
    }

    boolean isPrintable() {
        return isText()
                || (type != DAISY_WHEEL
                        && mode <= Resolution.HIGH.mode()
                        && width <= resolution().width()
                        && height <= resolution().height());
    }
}
