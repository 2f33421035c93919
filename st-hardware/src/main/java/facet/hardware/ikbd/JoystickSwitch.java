package facet.hardware.ikbd;

/** The switches in a joystick. */
public enum JoystickSwitch {
    UP(0x01),
    DOWN(0x02),
    LEFT(0x04),
    RIGHT(0x08),
    FIRE(0x80);

    private final int bit;

    JoystickSwitch(int bit) {
        this.bit = bit;
    }

    /** This switch's bit in a joystick report. */
    public int bit() {
        return bit;
    }
}
