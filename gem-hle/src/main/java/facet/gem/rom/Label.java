package facet.gem.rom;

/** The places in the ROM that vectors and system variables point to. */
public enum Label {
    RESET,
    RESUME,
    RTE,
    RTS,
    BIOS,
    XBIOS,
    GEMDOS,
    GEM,
    LINE_A,
    CRASHES,
    HBL,
    VBL,
    TIMER_C,
    ACIA,
    IKBDSYS,
    MIDISYS,
    /** Calls the routine at a1 with the address in a0 as its argument. */
    DELIVER_PACKET,
    CRITICAL_ERROR,
    VDI_MOUSE,
    VDI_TICK,
    VDI_VBL,
    AES_BUTTONS,
    AES_TICK
}
