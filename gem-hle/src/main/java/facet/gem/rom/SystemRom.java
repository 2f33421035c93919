package facet.gem.rom;

import facet.gem.art.FontRom;
import facet.gem.memory.SystemRam;
import facet.hardware.bus.Rom;
import facet.m68k.Bus;
import java.nio.ByteBuffer;

/** The built-in system's ROM. It is the same in every machine, so it is made once. */
public final class SystemRom {
    public static final int BASE = Rom.BASE_192K;

    /** Three tables of 128 characters, which {@link #image} is given. */
    public static final int KEY_TABLES = BASE + 0x0E00;
    /** How many {@link Label#CALL_BIOS} passes on and {@link Label#DROP_ARGUMENTS} drops. */
    public static final int ARGUMENT_WORDS = 8;

    private static final int HEADER_BYTES = 0x30;
    private static final int FONTS_AT = BASE + 0x1000;

    public static final FontRom FONTS = new FontRom(FONTS_AT);

    private static final int BRANCH_OVER_HEADER = 0x6000 | HEADER_BYTES - Short.BYTES;
    private static final int TOS_VERSION = 0x0104;
    private static final int DATE_BCD = 0x0406_1989;
    private static final int DATE_DOS = 0x1286;
    private static final int COUNTRY_USA_NTSC = 0;

    private static final ByteBuffer PROGRAM = ByteBuffer.allocate(KEY_TABLES - BASE);
    private static final RomCode CODE = new RomCode(new Assembler(PROGRAM.position(HEADER_BYTES), BASE), FONTS);

    private SystemRom() {}

    public static Rom image(byte[] keyTables) {
        byte[] fonts = FONTS.image();
        ByteBuffer image = ByteBuffer.allocate(FONTS_AT - BASE + fonts.length);
        image.put(0, PROGRAM.array()).put(KEY_TABLES - BASE, keyTables).put(FONTS_AT - BASE, fonts);
        writeHeader(image);
        return new Rom(BASE, image.array());
    }

    public static int address(Label label) {
        return CODE.address(label);
    }

    /** Whether {@code address} is in the ROM's code, the only place where an {@link Escape} is honoured. */
    public static boolean isCode(int address) {
        return address >= BASE + HEADER_BYTES && address < BASE + PROGRAM.position();
    }

    /** How many vectors have a {@link #crashHandler}. */
    public static int vectorCount() {
        return RomCode.VECTORS;
    }

    /** Where {@code vector} points while no program handles it. */
    public static int crashHandler(int vector) {
        return address(Label.CRASHES) + vector * Short.BYTES;
    }

    /** The inverse of {@link #crashHandler}. */
    public static int crashVector(int handler) {
        return (handler - address(Label.CRASHES)) / Short.BYTES;
    }

    /** The subroutine behind {@link Escape#DRIVER} that has this number, from 0 to 63. */
    public static int driver(int number) {
        return address(Label.DRIVERS) + number * RomCode.DRIVER_BYTES;
    }

    /** The number of the {@link #driver} that {@code address} lies in; -1 if there is none. */
    public static int driverAt(int address) {
        int number = Math.floorDiv((address & Bus.ADDRESS_MASK) - address(Label.DRIVERS), RomCode.DRIVER_BYTES);
        return number >= 0 && number < RomCode.DRIVERS ? number : -1;
    }

    /** The number of the Line-A routine that {@code address} lies in, or -1. They lie before their table. */
    public static int lineARoutineAt(int address) {
        int fromEnd = Math.floorDiv(
                (address & Bus.ADDRESS_MASK) - address(Label.LINE_A_ROUTINES), RomCode.LINE_A_ROUTINE_BYTES);
        return fromEnd < 0 ? Math.max(RomCode.LINE_A_FUNCTIONS + fromEnd, -1) : -1;
    }

    /** OSHEADER, which _sysbase points to. Programs choose their way by its version and date, which are TOS 1.4's. */
    private static void writeHeader(ByteBuffer header) {
        header.putShort((short) BRANCH_OVER_HEADER) // os_entry
                .putShort((short) TOS_VERSION) // os_version
                .putInt(address(Label.RESET)) // reseth
                .putInt(BASE) // os_beg
                .putInt(SystemRam.END) // os_end
                .putInt(address(Label.RESET)) // os_rsvl
                .putInt(address(Label.GEM_MUPB)) // os_magic
                .putInt(DATE_BCD) // os_date
                .putShort((short) COUNTRY_USA_NTSC) // os_conf
                .putShort((short) DATE_DOS) // os_dosdate
                .putInt(SystemRam.GEMDOS_POOL) // p_root
                .putInt(SystemRam.SHIFT_STATE) // pkbshift
                .putInt(SystemRam.RUN); // p_run
    }
}
