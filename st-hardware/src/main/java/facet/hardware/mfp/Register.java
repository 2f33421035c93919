package facet.hardware.mfp;

/** The registers by their data-sheet names, in the order that the pins RS1 to RS5 select them. */
enum Register {
    GPIP,
    AER,
    DDR,
    IERA,
    IERB,
    IPRA,
    IPRB,
    ISRA,
    ISRB,
    IMRA,
    IMRB,
    VR,
    TACR,
    TBCR,
    TCDCR,
    TADR,
    TBDR,
    TCDR,
    TDDR,
    SCR,
    UCR,
    RSR,
    TSR,
    UDR,
    /** Stands for the eight numbers that select nothing. */
    NONE;

    private static final Register[] BY_NUMBER = values();

    static Register of(int number) {
        return number < BY_NUMBER.length ? BY_NUMBER[number] : NONE;
    }

    /** Whether the running timers can change it unnoticed, so that they must catch up before it is read. */
    boolean changesWithTime() {
        return this == IPRA || this == IPRB || compareTo(TADR) >= 0;
    }
}
