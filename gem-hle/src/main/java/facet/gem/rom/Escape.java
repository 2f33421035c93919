package facet.gem.rom;

import org.jspecify.annotations.Nullable;

/** The instructions by which the ROM's code calls Java. Anywhere outside the ROM they are illegal. */
public enum Escape {
    /** Sets the memory up, and leaves for the routine at resvector if there is one. */
    RESET_VECTOR,
    START,
    /** Runs the current process's tasks, or another process's, or waits. */
    RESUME,

    BIOS(true),
    XBIOS(true),
    GEMDOS(true),
    GEM(true),
    LINE_A(true),
    /** An exception that no program handles. There is one for each vector: see {@link SystemRom#crashVector}. */
    CRASH(true),

    /** The default routine of one of the BIOS's device vectors: see {@link SystemRom#driver}. */
    DRIVER(true),
    /** The default routine of scr_dump. */
    SCREEN_DUMP(true),
    /** GEM's routine in etv_critic. */
    CRITICAL_ALERT(true),
    /** The default routine of exec_os. */
    GEM_ENTRY,

    VIDEO_BLANK,
    SERIAL_RECEIVED,
    SERIAL_SENT,
    /** The BIOS's own work at 50 Hz. */
    SYSTEM_TICK,
    IKBD_BYTE,
    MIDI_BYTE,
    /** Takes a byte from d0. */
    MIDI_RECEIVED,
    /** Reads the packet at a0; leaves the buttons in d0, and in d1 whether they have changed. */
    MOUSE_PACKET,
    /** Takes the buttons from d0. */
    MOUSE_BUTTONS,
    /** Leaves the pointer's new position in d0 and d1, and in d7 whether it has moved. */
    MOUSE_MOTION,
    /** Takes the pointer's position from d0 and d1. */
    MOUSE_POSITION,
    /** The default routine of vex_curv: asks for the pointer to be drawn at d0 and d1. */
    POINTER_MOVED,
    POINTER_REDRAW,
    AES_BUTTONS,
    AES_TICK,
    /** The VDI as a subroutine. */
    VDI_ENTRY(true);

    /** MOVEQ with bit 8 set. */
    private static final int FIRST_OPCODE = 0x7F00;

    private static final Escape[] ALL = values();

    private final boolean call;

    Escape() {
        this(false);
    }

    Escape(boolean call) {
        this.call = call;
    }

    public static @Nullable Escape of(int opcode) {
        int index = opcode - FIRST_OPCODE;
        return index >= 0 && index < ALL.length ? ALL[index] : null;
    }

    /**
     * Whether this begins a system call, which has an exception frame on the stack, may wait, and ends with RTE. The
     * others are subroutines: they run at once, and the next instruction follows.
     */
    public boolean beginsCall() {
        return call;
    }

    int opcode() {
        return FIRST_OPCODE + ordinal();
    }
}
