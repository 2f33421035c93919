package facet.gem.memory;

import facet.state.Id;

/**
 * The places in the system's own part of RAM, between the system variables and the first program. A machine from a
 * snapshot may have them elsewhere, so their addresses come from its {@link RamLayout}.
 */
public enum SystemRam {
    /** Where GEMDOS has a disk driver put one sector. */
    @Id("gemdos-sector")
    GEMDOS_SECTOR(0x0800),

    /** KBDVECS, as XBIOS Kbdvbase returns it. */
    @Id("midivec")
    MIDIVEC(0x0A00),

    @Id("statvec")
    STATVEC(MIDIVEC, 12),
    @Id("mousevec")
    MOUSEVEC(MIDIVEC, 16),
    @Id("clockvec")
    CLOCKVEC(MIDIVEC, 20),
    @Id("joyvec")
    JOYVEC(MIDIVEC, 24),
    @Id("midisys")
    MIDISYS(MIDIVEC, 28),
    @Id("ikbdsys")
    IKBDSYS(MIDIVEC, 32),

    /** Games read these two at the distances from KBDVECS that they have in TOS 1. */
    @Id("joystick-packet")
    JOYSTICK_PACKET(MIDIVEC, 0x3B),

    @Id("held-key")
    HELD_KEY(MIDIVEC, 0x6D),

    @Id("ikbd-packet")
    IKBD_PACKET(0x0A30),
    @Id("keyboard-mouse-packet")
    KEYBOARD_MOUSE_PACKET(0x0A38),
    @Id("keyboard-iorec")
    KEYBOARD_IOREC(0x0A40),
    @Id("keytab")
    KEYTAB(0x0A50),
    @Id("shift-state")
    SHIFT_STATE(0x0A5C),

    /** A word that Timer C rotates, to pass one tick in four to the 50 Hz timer. */
    @Id("timer-sieve")
    TIMER_SIEVE(0x0A5E),

    /** The basepage of GEMDOS's current process. */
    @Id("run")
    RUN(0x0A60),

    /** Mediach leaves this address in a0, and Omikron BASIC writes there. */
    @Id("write-protect-latches")
    WRITE_PROTECT_LATCHES(0x0A64),
    /** A word: the drive that the system has put into _bootdev for want of a floppy, or else 0. */
    @Id("stand-in-boot-drive")
    STAND_IN_BOOT_DRIVE(0x0A70),

    /** One BIOS parameter block for each floppy drive. */
    @Id("floppy-bpbs")
    FLOPPY_BPBS(0x0A80),

    /** The IOREC for input, which that for output follows. */
    @Id("serial-iorec")
    SERIAL_IOREC(0x0AB0),

    @Id("midi-iorec")
    MIDI_IOREC(0x0AE0),
    @Id("keyboard-buffer")
    KEYBOARD_BUFFER(0x0B00),
    @Id("disk-buffer")
    DISK_BUFFER(0x0C00),

    /** savptr's first value. Interrupt handlers lower it before they call the BIOS. */
    @Id("save-area-end")
    SAVE_AREA_END(0x1070),

    @Id("line-a")
    LINE_A(0x1400),

    @Id("serial-buffers")
    SERIAL_BUFFERS(0x1500),
    @Id("midi-buffer")
    MIDI_BUFFER(0x1700),

    /** p_root's lists, to which FOLDR100 adds memory that this GEMDOS has no need of. */
    @Id("gemdos-pool")
    GEMDOS_POOL(0x1780),
    /** The AES's copy of the pointer form that a program chose. */
    @Id("pointer-form")
    POINTER_FORM(0x1800),

    @Id("cookie-jar")
    COOKIE_JAR(0x1880),

    /** The basepage of the desktop, which every other program descends from, and its environment. */
    @Id("root-basepage")
    ROOT_BASEPAGE(0x1900),

    @Id("root-environment")
    ROOT_ENVIRONMENT(0x1A00),

    /** For each process, the PARMBLK that the routine of a user-defined object is given. */
    @Id("parmblks")
    PARMBLKS(0x1B00),

    /** The tree of the alert that is on the screen. */
    @Id("alert")
    ALERT(0x1C00),

    @Id("alert-end")
    ALERT_END(0x1F00),

    /** What the Line-A variables point to: the physical workstation, the system fonts' headers, and five arrays. */
    @Id("workstation")
    WORKSTATION(0x1F00),

    @Id("font-headers")
    FONT_HEADERS(0x2060),
    @Id("vdi-arrays")
    VDI_ARRAYS(0x2180),

    /** WF_SCREEN's buffer, where TOS keeps what menus and alerts cover. Here only programs use it. */
    @Id("screen-buffer")
    SCREEN_BUFFER(0x23A0),

    @Id("screen-buffer-end")
    SCREEN_BUFFER_END(SCREEN_BUFFER, 8_000),

    /** The top of a boot sector's stack. Loaders take all memory above this as free, before GEM has started. */
    @Id("boot-stack")
    BOOT_STACK(0x4000),

    @Id("virtual-workstations")
    VIRTUAL_WORKSTATIONS(0x42E0),
    @Id("virtual-workstations-end")
    VIRTUAL_WORKSTATIONS_END(0x4D80),

    /** The supervisor stacks of all processes, which grow down from {@link #END}. */
    @Id("stacks")
    STACKS(VIRTUAL_WORKSTATIONS_END, 0),

    @Id("end")
    END(0xA000);

    // Once the system has started, the guest's memory holds these sizes. That of a PARMBLK is GEM's own.
    public static final int KEYBOARD_BUFFER_BYTES = 0x100;
    public static final int SERIAL_BUFFER_BYTES = 0x100;
    public static final int MIDI_BUFFER_BYTES = 0x80;
    public static final int COOKIE_SLOTS = 16;
    public static final int PARMBLK_BYTES = 0x20;

    final int today;

    SystemRam(int address) {
        today = address;
    }

    SystemRam(SystemRam from, int offset) {
        today = from.today + offset;
    }
}
