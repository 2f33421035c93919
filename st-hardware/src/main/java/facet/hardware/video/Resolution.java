package facet.hardware.video;

import facet.state.Id;

/** The shifter's modes. A constant's ordinal is the value of the mode register that selects it. */
public enum Resolution {
    @Id("low")
    LOW(320, 200, 4, Monitor.COLOUR),
    @Id("medium")
    MEDIUM(640, 200, 2, Monitor.COLOUR),
    @Id("high")
    HIGH(640, 400, 1, Monitor.MONOCHROME);

    private final int width;
    private final int height;
    private final int planes;
    private final Monitor monitor;

    Resolution(int width, int height, int planes, Monitor monitor) {
        this.width = width;
        this.height = height;
        this.planes = planes;
        this.monitor = monitor;
    }

    /** What the two bits of the mode register select; the reserved value 3 acts as high. */
    public static Resolution ofMode(int mode) {
        return switch (mode & 3) {
            case 0 -> LOW;
            case 1 -> MEDIUM;
            default -> HIGH;
        };
    }

    /** The value of the mode register, which is also what XBIOS Getrez returns. */
    public int mode() {
        return ordinal();
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int planes() {
        return planes;
    }

    /** The monitor that can show this mode. */
    public Monitor monitor() {
        return monitor;
    }
}
