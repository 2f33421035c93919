package facet.hardware.ikbd;

/** The mouse's buttons. */
public enum MouseButton {
    LEFT(2, 0x74),
    RIGHT(1, 0x75);

    private final int headerBit;
    private final int scancode;

    MouseButton(int headerBit, int scancode) {
        this.headerBit = headerBit;
        this.scancode = scancode;
    }

    /** This button's bit in the first byte of a relative mouse packet. */
    public int headerBit() {
        return headerBit;
    }

    /** What it sends, and the fire button on its wire too, while they act like keys. */
    public int scancode() {
        return scancode;
    }
}
