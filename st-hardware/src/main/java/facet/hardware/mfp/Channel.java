package facet.hardware.mfp;

/** The sixteen interrupt channels, from the lowest priority to the highest. */
enum Channel {
    GPIP0,
    GPIP1,
    GPIP2,
    GPIP3,
    TIMER_D,
    TIMER_C,
    GPIP4,
    GPIP5,
    TIMER_B,
    TRANSMIT_ERROR,
    TRANSMIT_BUFFER_EMPTY,
    RECEIVE_ERROR,
    RECEIVE_BUFFER_FULL,
    TIMER_A,
    GPIP6,
    GPIP7;

    /** This channel's bit in a register pair, of which A is the high byte and B the low. */
    int bit() {
        return 1 << ordinal();
    }
}
