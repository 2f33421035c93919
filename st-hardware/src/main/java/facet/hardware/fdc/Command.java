package facet.hardware.fdc;

/** A byte in the command register. */
record Command(int code) {
    private static final int[] STEP_MILLIS = {6, 12, 2, 3};

    enum Kind {
        RESTORE,
        SEEK,
        STEP,
        STEP_IN,
        STEP_OUT,
        READ_SECTOR,
        WRITE_SECTOR,
        READ_ADDRESS,
        FORCE_INTERRUPT,
        READ_TRACK,
        WRITE_TRACK
    }

    Kind kind() {
        return switch (code >> 4) {
            case 0x0 -> Kind.RESTORE;
            case 0x1 -> Kind.SEEK;
            case 0x2, 0x3 -> Kind.STEP;
            case 0x4, 0x5 -> Kind.STEP_IN;
            case 0x6, 0x7 -> Kind.STEP_OUT;
            case 0x8, 0x9 -> Kind.READ_SECTOR;
            case 0xA, 0xB -> Kind.WRITE_SECTOR;
            case 0xC -> Kind.READ_ADDRESS;
            case 0xD -> Kind.FORCE_INTERRUPT;
            case 0xE -> Kind.READ_TRACK;
            default -> Kind.WRITE_TRACK;
        };
    }

    /** Type I. */
    boolean movesHead() {
        return !has(7);
    }

    /** Whether both are of type I, or both of type II. */
    boolean canReplace(Command other) {
        return movesHead() ? other.movesHead() : !has(6) && !other.movesHead() && !other.has(6);
    }

    boolean writes() {
        return kind() == Kind.WRITE_SECTOR || kind() == Kind.WRITE_TRACK;
    }

    /** The flag u. */
    boolean updatesTrack() {
        return has(4);
    }

    /** The flag m. */
    boolean isMultiple() {
        return has(4);
    }

    /** The flag h, inverted. */
    boolean awaitsSpinUp() {
        return !has(3);
    }

    /** The flag V of type I, which also verifies the track, and E of types II and III. */
    boolean letsHeadSettle() {
        return has(2);
    }

    int stepMillis() {
        return STEP_MILLIS[code & 3];
    }

    /** The flag a0. */
    boolean writesDeletedMark() {
        return has(0);
    }

    /** The flag i3. */
    boolean interruptsAtOnce() {
        return kind() == Kind.FORCE_INTERRUPT && has(3);
    }

    /** The flag i2. */
    boolean interruptsAtIndex() {
        return kind() == Kind.FORCE_INTERRUPT && has(2);
    }

    private boolean has(int bit) {
        return (code >> bit & 1) != 0;
    }
}
