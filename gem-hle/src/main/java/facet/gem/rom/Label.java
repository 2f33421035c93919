package facet.gem.rom;

/** The places in the ROM that vectors and system variables point to. */
public enum Label {
    RESET,
    /** Where the routine at resvector returns to. */
    RESET_VECTOR,
    /** Where a guest routine that was called with arguments returns to. */
    DROP_ARGUMENTS,
    RESUME,
    RTE,
    RTS,
    BIOS,
    XBIOS,
    GEMDOS,
    GEM,
    LINE_A,
    CRASHES,
    DRIVERS,
    HBL,
    VBL,
    TIMER_C,
    ACIA,
    IKBDSYS,
    MIDISYS,
    MIDIVEC,
    SERIAL_RECEIVED,
    SERIAL_SENT,
    /** Makes a trap #13 of its arguments. */
    CALL_BIOS,
    /** Scrdmp, which calls through scr_dump; and the routine that is there at first. */
    SCRDMP,
    SCREEN_DUMP,
    GEM_ENTRY,
    /** The GEM memory usage parameter block. */
    GEM_MUPB,
    /** Calls the routine at a1 with the address in a0 as its argument. */
    DELIVER_PACKET,
    CRITICAL_ERROR,
    CRITICAL_ALERT,
    VDI_MOUSE,
    VDI_TICK,
    VDI_VBL,
    VDI_CURSOR,
    AES_BUTTONS,
    AES_TICK,
    /** The two tables of addresses that Line-A's initialization returns. */
    LINE_A_FONTS,
    LINE_A_ROUTINES,
    /** Programs for Dosound. */
    BELL,
    KEY_CLICK,
    /** The VDI as a subroutine, which is how GDOS passes calls on. */
    VDI_ENTRY,
    /** Makes trap #2 with its two arguments in d0 and d1. */
    CALL_GEM
}
