package facet.gem.memory;

/** The system's own part of RAM, between the system variables and the first program. */
public final class SystemRam {
    /** Where GEMDOS has a disk driver put one sector. */
    public static final int GEMDOS_SECTOR = 0x0800;

    /** KBDVECS, as XBIOS Kbdvbase returns it. */
    public static final int MIDIVEC = 0x0A00;

    public static final int STATVEC = MIDIVEC + 12;
    public static final int MOUSEVEC = MIDIVEC + 16;
    public static final int CLOCKVEC = MIDIVEC + 20;
    public static final int JOYVEC = MIDIVEC + 24;
    public static final int MIDISYS = MIDIVEC + 28;
    public static final int IKBDSYS = MIDIVEC + 32;

    /** Games read these two at the distances from KBDVECS that they have in TOS 1. */
    public static final int JOYSTICK_PACKET = MIDIVEC + 0x3B;

    public static final int HELD_KEY = MIDIVEC + 0x6D;

    public static final int IKBD_PACKET = 0x0A30;
    public static final int KEYBOARD_MOUSE_PACKET = 0x0A38;
    public static final int KEYBOARD_IOREC = 0x0A40;
    public static final int KEYTAB = 0x0A50;
    public static final int SHIFT_STATE = 0x0A5C;

    /** A word that Timer C rotates, to pass one tick in four to the 50 Hz timer. */
    public static final int TIMER_SIEVE = 0x0A5E;

    /** The basepage of GEMDOS's current process. */
    public static final int RUN = 0x0A60;

    /** Mediach leaves this address in a0, and Omikron BASIC writes there. */
    public static final int WRITE_PROTECT_LATCHES = 0x0A64;
    /** A word: the drive that the system has put into _bootdev for want of a floppy, or else 0. */
    public static final int STAND_IN_BOOT_DRIVE = 0x0A70;

    /** One BIOS parameter block for each floppy drive. */
    public static final int FLOPPY_BPBS = 0x0A80;

    /** The IOREC for input, which that for output follows. */
    public static final int SERIAL_IOREC = 0x0AB0;

    public static final int MIDI_IOREC = 0x0AE0;
    public static final int KEYBOARD_BUFFER = 0x0B00;
    public static final int KEYBOARD_BUFFER_BYTES = 0x100;
    public static final int DISK_BUFFER = 0x0C00;

    /** savptr's first value. Interrupt handlers lower it before they call the BIOS. */
    public static final int SAVE_AREA_END = 0x1070;

    public static final int LINE_A = 0x1400;

    public static final int SERIAL_BUFFERS = 0x1500;
    public static final int SERIAL_BUFFER_BYTES = 0x100;
    public static final int MIDI_BUFFER = 0x1700;
    public static final int MIDI_BUFFER_BYTES = 0x80;

    /** p_root's lists, to which FOLDR100 adds memory that this GEMDOS has no need of. */
    public static final int GEMDOS_POOL = 0x1780;
    /** The AES's copy of the pointer form that a program chose. */
    public static final int POINTER_FORM = 0x1800;

    public static final int COOKIE_JAR = 0x1880;
    public static final int COOKIE_SLOTS = 16;

    /** The basepage of the desktop, which every other program descends from, and its environment. */
    public static final int ROOT_BASEPAGE = 0x1900;

    public static final int ROOT_ENVIRONMENT = 0x1A00;

    /** For each process, the PARMBLK that the routine of a user-defined object is given. */
    public static final int PARMBLKS = 0x1B00;

    public static final int PARMBLK_BYTES = 0x20;

    /** The tree of the alert that is on the screen. */
    public static final int ALERT = 0x1C00;

    public static final int ALERT_END = 0x1F00;

    /** What the Line-A variables point to: the physical workstation, the system fonts' headers, and five arrays. */
    public static final int WORKSTATION = 0x1F00;

    public static final int FONT_HEADERS = 0x2060;
    public static final int VDI_ARRAYS = 0x2180;

    /** WF_SCREEN's buffer, where TOS keeps what menus and alerts cover. Here only programs use it. */
    public static final int SCREEN_BUFFER = 0x23A0;

    public static final int SCREEN_BUFFER_BYTES = 8_000;

    /** The top of a boot sector's stack. Loaders take all memory above this as free, before GEM has started. */
    public static final int BOOT_STACK = 0x4000;

    public static final int VIRTUAL_WORKSTATIONS = 0x42E0;
    public static final int VIRTUAL_WORKSTATIONS_END = 0x4D80;

    /** The supervisor stacks of all processes, which grow down from {@link #END}. */
    public static final int STACKS = VIRTUAL_WORKSTATIONS_END;

    public static final int END = 0xA000;

    private SystemRam() {}
}
