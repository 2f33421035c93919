package facet.hardware.fdc;

/** The bits of the status register. Where two share a value, the first is for commands that move the head. */
final class Status {
    static final int BUSY = 0x01;
    static final int INDEX = 0x02;
    static final int DATA_REQUEST = 0x02;
    static final int TRACK_ZERO = 0x04;
    static final int LOST_DATA = 0x04;
    static final int CRC_ERROR = 0x08;

    /** The data sheet's "seek error" and "record not found". */
    static final int NOT_FOUND = 0x10;

    static final int SPUN_UP = 0x20;
    static final int DELETED_DATA = 0x20;
    static final int WRITE_PROTECT = 0x40;
    static final int MOTOR_ON = 0x80;

    private Status() {}
}
