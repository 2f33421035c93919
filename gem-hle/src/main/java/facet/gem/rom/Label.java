package facet.gem.rom;

import facet.state.Id;

/** The places in the ROM that vectors, system variables and Java code point to. */
public enum Label {
    @Id("reset")
    RESET,
    /** Where the routine at resvector returns to. */
    @Id("reset-vector")
    RESET_VECTOR,
    /** Where a guest routine that was called with arguments returns to. */
    @Id("drop-arguments")
    DROP_ARGUMENTS,
    @Id("resume")
    RESUME,
    @Id("rte")
    RTE,
    @Id("rts")
    RTS,
    @Id("bios")
    BIOS,
    @Id("xbios")
    XBIOS,
    @Id("gemdos")
    GEMDOS,
    @Id("gem")
    GEM,
    @Id("line-a")
    LINE_A,
    @Id("crashes")
    CRASHES,
    @Id("drivers")
    DRIVERS,
    @Id("hbl")
    HBL,
    @Id("vbl")
    VBL,
    @Id("timer-c")
    TIMER_C,
    @Id("acia")
    ACIA,
    /** The same without looking at ikbdsys, and a mouse handler that leads to the one at TOS 1.02's mousevec. */
    @Id("older-acia")
    OLDER_ACIA,
    @Id("older-mouse")
    OLDER_MOUSE,
    @Id("ikbdsys")
    IKBDSYS,
    @Id("midisys")
    MIDISYS,
    @Id("midivec")
    MIDIVEC,
    @Id("serial-received")
    SERIAL_RECEIVED,
    @Id("serial-sent")
    SERIAL_SENT,
    /** Makes a trap #13 of its arguments. */
    @Id("call-bios")
    CALL_BIOS,
    /** Scrdmp, which calls through scr_dump; and the routine that is there at first. */
    @Id("scrdmp")
    SCRDMP,
    @Id("screen-dump")
    SCREEN_DUMP,
    @Id("gem-entry")
    GEM_ENTRY,
    /** The GEM memory usage parameter block. */
    @Id("gem-mupb")
    GEM_MUPB,
    /** Calls the routine at a1 with the address in a0 as its argument. */
    @Id("deliver-packet")
    DELIVER_PACKET,
    /** The same, and then clears the keyboard driver's state. */
    @Id("end-packet")
    END_PACKET,
    /** Takes a byte for d0 from the stack, and returns into the error routine whose address lies above it. */
    @Id("report-overrun")
    REPORT_OVERRUN,
    /** The default vkbderr. */
    @Id("keyboard-error")
    KEYBOARD_ERROR,
    @Id("critical-error")
    CRITICAL_ERROR,
    @Id("critical-alert")
    CRITICAL_ALERT,
    @Id("vdi-mouse")
    VDI_MOUSE,
    @Id("vdi-tick")
    VDI_TICK,
    @Id("vdi-vbl")
    VDI_VBL,
    @Id("vdi-cursor")
    VDI_CURSOR,
    @Id("aes-buttons")
    AES_BUTTONS,
    @Id("aes-tick")
    AES_TICK,
    /** The two tables of addresses that Line-A's initialization returns. */
    @Id("line-a-fonts")
    LINE_A_FONTS,
    @Id("line-a-routines")
    LINE_A_ROUTINES,
    /** Programs for Dosound. */
    @Id("bell")
    BELL,
    @Id("key-click")
    KEY_CLICK,
    /** The VDI as a subroutine, which is how GDOS passes calls on. */
    @Id("vdi-entry")
    VDI_ENTRY,
    /** Makes trap #2 with its two arguments in d0 and d1. */
    @Id("call-gem")
    CALL_GEM,
    /** Ends a BIOS or XBIOS call by its frame at savptr. */
    @Id("bios-return")
    BIOS_RETURN,

    /** Makes a trap #1 of its arguments. */
    @Id("call-gemdos")
    CALL_GEMDOS,

    /** The code ends here, and the data begin. */
    @Id("code-end")
    CODE_END,
    /** Three tables of 128 characters. */
    @Id("key-tables")
    KEY_TABLES,
    @Id("fonts")
    FONTS,
    /** Whatever follows is code that has been added to the ROM of a snapshot. */
    @Id("data-end")
    DATA_END
}
