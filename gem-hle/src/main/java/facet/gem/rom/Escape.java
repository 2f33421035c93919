package facet.gem.rom;

import org.jspecify.annotations.Nullable;

/**
 * The instructions by which the ROM's code calls Java. Anywhere outside the ROM they are illegal. Snapshots carry ROMs,
 * so an escape keeps its number, and what it expects of the registers and the stack, for good.
 */
public enum Escape {
    /** Sets the memory up, and leaves for the routine at resvector if there is one. */
    RESET_VECTOR(0),
    START(1),
    /** Runs the current process's tasks, or another process's, or waits. */
    RESUME(2),

    BIOS(3, true),
    XBIOS(4, true),
    GEMDOS(5, true),
    GEM(6, true),
    LINE_A(7, true),
    /** An exception that no program handles. There is one for each vector: see {@link SystemRom#crashVector}. */
    CRASH(8, true),

    /** The default routine of one of the BIOS's device vectors: see {@link SystemRom#driver}. */
    DRIVER(9, true),
    /** The default routine of scr_dump. */
    SCREEN_DUMP(10, true),
    /** GEM's routine in etv_critic. */
    CRITICAL_ALERT(11, true),
    /** The default routine of exec_os. */
    GEM_ENTRY(12),

    VIDEO_BLANK(13),
    SERIAL_RECEIVED(14),
    SERIAL_SENT(15),
    /** The BIOS's own work at 50 Hz. */
    SYSTEM_TICK(16),
    IKBD_BYTE(17),
    MIDI_BYTE(18),
    /** Takes a byte from d0. */
    MIDI_RECEIVED(19),
    /** Reads the packet at a0; leaves the buttons in d0, and in d1 whether they have changed. */
    MOUSE_PACKET(20),
    /** Takes the buttons from d0. */
    MOUSE_BUTTONS(21),
    /** Leaves the pointer's new position in d0 and d1, and in d7 whether it has moved. */
    MOUSE_MOTION(22),
    /** Takes the pointer's position from d0 and d1. */
    MOUSE_POSITION(23),
    /** The default routine of vex_curv: asks for the pointer to be drawn at d0 and d1. */
    POINTER_MOVED(24),
    POINTER_REDRAW(25),
    AES_BUTTONS(26),
    AES_TICK(27),
    /** The VDI as a subroutine. */
    VDI_ENTRY(28, true),
    FLOPPY_BLANK(29),
    /** Takes a byte of the keyboard's from d0. */
    IKBD_RECEIVED(30);

    /** MOVEQ with bit 8 set. */
    private static final int FIRST_OPCODE = 0x7F00;

    private static final @Nullable Escape[] BY_NUMBER = new Escape[256];

    static {
        for (Escape escape : values()) {
            BY_NUMBER[escape.number] = escape;
        }
    }

    private final int number;
    private final boolean call;

    Escape(int number) {
        this(number, false);
    }

    Escape(int number, boolean call) {
        this.number = number;
        this.call = call;
    }

    public static @Nullable Escape of(int opcode) {
        int index = opcode - FIRST_OPCODE;
        return index >= 0 && index < BY_NUMBER.length ? BY_NUMBER[index] : null;
    }

    /**
     * Whether this begins a system call, which has an exception frame on the stack, may wait, and ends with RTE. The
     * others are subroutines: they run at once, and the next instruction follows.
     */
    public boolean beginsCall() {
        return call;
    }

    public int opcode() {
        return FIRST_OPCODE + number;
    }
}
