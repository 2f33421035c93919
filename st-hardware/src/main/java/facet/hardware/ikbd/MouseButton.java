package facet.hardware.ikbd;

/** The mouse's buttons. */
public enum MouseButton {
    LEFT(2),
    RIGHT(1);

    private final int headerBit;

    MouseButton(int headerBit) {
        this.headerBit = headerBit;
    }

    /** This button's bit in the first byte of a relative mouse packet. */
    public int headerBit() {
        return headerBit;
    }
}
