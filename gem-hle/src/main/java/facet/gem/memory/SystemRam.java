package facet.gem.memory;

import facet.state.Id;

/**
 * The places in the system's own part of RAM, between the system variables and the first program. A machine from a
 * snapshot may have them elsewhere, so their addresses come from its {@link RamLayout}.
 *
 * <p>Programs such as STOS choose addresses by the version in the OS header. Those marked TOS 1.4 must not move.
 */
public enum SystemRam {
    /** Two zeros, which the programs that run before GEM inherit. */
    @Id("empty-environment")
    EMPTY_ENVIRONMENT(0x0800),

    /** What the routine at exec_os is given. TOS 1.4. */
    @Id("root-environment")
    DEFAULT_ENVIRONMENT(0x0840),

    /** savptr's first value, with room for five frames below it. */
    @Id("save-area-end")
    SAVE_AREA_END(0x093A),

    /** Mediach leaves this address in a0, and Omikron BASIC writes there. */
    @Id("write-protect-latches")
    WRITE_PROTECT_LATCHES(0x0940),
    /** A word: the drive that the system has put into _bootdev for want of a floppy, or else 0. */
    @Id("stand-in-boot-drive")
    STAND_IN_BOOT_DRIVE(0x0950),

    /** Where later versions of TOS have it, since some games read _VDO and _MCH without searching. */
    @Id("cookie-jar")
    COOKIE_JAR(0x0980),

    /** For each floppy drive, a BIOS parameter block and the disk's shape. */
    @Id("floppy-bpbs")
    FLOPPY_BPBS(0x0A00),

    @Id("serial-buffers")
    SERIAL_BUFFERS(0x0A70),

    /** The IOREC for input, which that for output follows. */
    @Id("serial-iorec")
    SERIAL_IOREC(0x0C70),

    /** TOS 1.4. */
    @Id("keyboard-iorec")
    KEYBOARD_IOREC(0x0C92),

    @Id("keyboard-buffer")
    KEYBOARD_BUFFER(0x0CA0),
    @Id("midi-iorec")
    MIDI_IOREC(0x0DA0),

    /** Where TOS 1.02 has mousevec. */
    @Id("older-mousevec")
    OLDER_MOUSEVEC(0x0E22),

    /** KBDVECS, as XBIOS Kbdvbase returns it. TOS 1.4. */
    @Id("midivec")
    MIDIVEC(0x0E2E),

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
    @Id("ikbd-packet")
    IKBD_PACKET(MIDIVEC, 0x26),

    /** Games read this, the shift state and the held key at the distances from KBDVECS that they have in TOS 1. */
    @Id("joystick-packet")
    JOYSTICK_PACKET(MIDIVEC, 0x3B),

    @Id("keyboard-mouse-packet")
    KEYBOARD_MOUSE_PACKET(MIDIVEC, 0x4C),
    @Id("shift-state")
    SHIFT_STATE(MIDIVEC, 0x4F),
    @Id("keytab")
    KEYTAB(MIDIVEC, 0x50),
    @Id("held-key")
    HELD_KEY(MIDIVEC, 0x6D),

    /** A word that Timer C rotates, to pass one tick in four to the 50 Hz timer. */
    @Id("timer-sieve")
    TIMER_SIEVE(MIDIVEC, 0x76),

    /** The address of Dosound's next command, and then a byte of ticks to wait. TOS 1.4. */
    @Id("sound")
    SOUND(MIDIVEC, 0x78),

    /** The basepage that every other descends from. */
    @Id("root-basepage")
    ROOT_BASEPAGE(0x0F00),

    /** For each process, the PARMBLK that the routine of a user-defined object is given. */
    @Id("parmblks")
    PARMBLKS(0x1000),

    /** The tree of the alert that is on the screen. */
    @Id("alert")
    ALERT(0x1100),

    @Id("alert-end")
    ALERT_END(0x1400),

    /** The AES's copy of the pointer form that a program chose. */
    @Id("pointer-form")
    POINTER_FORM(0x1400),

    /** p_root's lists, to which FOLDR100 adds memory that this GEMDOS has no need of. */
    @Id("gemdos-pool")
    GEMDOS_POOL(0x1480),

    /** What the Line-A variables point to: the physical workstation, the system fonts' headers, and five arrays. */
    @Id("workstation")
    WORKSTATION(0x1500),

    @Id("font-headers")
    FONT_HEADERS(0x1660),

    /** The four BCBs of _bufl's two lists. */
    @Id("buffer-control-blocks")
    BUFFER_CONTROL_BLOCKS(0x1780),

    @Id("disk-buffer")
    DISK_BUFFER(0x181C),

    /** Where GEMDOS has a disk driver put one sector. The other three buffers of _bufl follow. */
    @Id("gemdos-sector")
    GEMDOS_SECTOR(0x1C20),

    @Id("vdi-arrays")
    VDI_ARRAYS(0x2420),
    @Id("midi-buffer")
    MIDI_BUFFER(0x2640),

    /** TOS 1.4. From $26E6 up to its variables, programs write what they take for TOS 1.02's. */
    @Id("line-a")
    LINE_A(0x2ADC),

    /** WF_SCREEN's buffer, where TOS keeps what menus and alerts cover. Here only programs use it. */
    @Id("screen-buffer")
    SCREEN_BUFFER(0x2B60),

    @Id("screen-buffer-end")
    SCREEN_BUFFER_END(SCREEN_BUFFER, 8_000),

    /** The top of a boot sector's stack. Loaders take the memory above this as free, before GEM has started. */
    @Id("boot-stack")
    BOOT_STACK(0x378A),

    @Id("virtual-workstations")
    VIRTUAL_WORKSTATIONS(SCREEN_BUFFER_END, 0),
    @Id("virtual-workstations-end")
    VIRTUAL_WORKSTATIONS_END(VIRTUAL_WORKSTATIONS, 0xAA0),

    /** One BIOS parameter block for each drive from C on. */
    @Id("hard-disk-bpbs")
    HARD_DISK_BPBS(0x5520),

    /** The basepage of GEMDOS's current process. */
    @Id("run")
    RUN(0x5622),

    /** The supervisor stacks of all processes, which grow down from {@link #END}. */
    @Id("stacks")
    STACKS(0x5630),

    /** _membot. TOS 1.4. */
    @Id("end")
    END(0xA84E);

    // Once the system has started, the guest's memory holds these sizes. That of a PARMBLK is GEM's own.
    public static final int DRVSTAT_AFTER_IKBDSYS = 4;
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
