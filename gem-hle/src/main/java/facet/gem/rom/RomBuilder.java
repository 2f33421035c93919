package facet.gem.rom;

import facet.gem.art.FontRom;
import facet.gem.memory.RamLayout;
import facet.gem.memory.SystemRam;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Puts today's ROM together: the header, the code, the key tables and the fonts. */
public final class RomBuilder {
    private static final int KEY_TABLES_AT = 0x0E00;
    private static final int FONTS_AT = 0x1000;

    private static final int BRANCH_OVER_HEADER = 0x6000 | SystemRom.HEADER_BYTES - Short.BYTES;
    private static final int TOS_VERSION = 0x0104;
    private static final int DATE_BCD = 0x0406_1989;
    private static final int DATE_DOS = 0x1286;
    private static final int COUNTRY_USA_NTSC = 0;

    private RomBuilder() {}

    public static SystemRom build(byte[] keyTables, RamLayout ram) {
        FontRom fonts = new FontRom(SystemRom.BASE + FONTS_AT);
        byte[] fontBytes = fonts.image();
        ByteBuffer image = ByteBuffer.allocate(FONTS_AT + fontBytes.length);
        image.put(KEY_TABLES_AT, keyTables).put(FONTS_AT, fontBytes);
        ByteBuffer program = image.slice(0, KEY_TABLES_AT).position(SystemRom.HEADER_BYTES);
        int[] addresses = new RomCode(new Assembler(program, SystemRom.BASE), fonts, ram).addresses();
        addresses[Label.KEY_TABLES.ordinal()] = SystemRom.BASE + KEY_TABLES_AT;
        addresses[Label.FONTS.ordinal()] = SystemRom.BASE + FONTS_AT;
        addresses[Label.DATA_END.ordinal()] = SystemRom.BASE + image.capacity();
        writeHeader(image, addresses, ram);
        return new SystemRom(image.array(), addresses, RomCode.DRIVER_BYTES, RomCode.LINE_A_ROUTINE_BYTES);
    }

    /**
     * An older ROM lacks the labels that have been added since. This appends today's code to it, assembled for that
     * machine's RAM, and puts into {@code addresses} those that were 0.
     */
    static byte[] complete(byte[] older, int[] addresses, RamLayout ram) {
        ByteBuffer image = ByteBuffer.allocate(older.length + KEY_TABLES_AT).put(older);
        FontRom fonts = new FontRom(addresses[Label.FONTS.ordinal()]);
        int[] added = new RomCode(new Assembler(image, SystemRom.BASE), fonts, ram).addresses();
        Arrays.setAll(addresses, label -> addresses[label] != 0 ? addresses[label] : added[label]);
        return Arrays.copyOf(image.array(), image.position());
    }

    /** OSHEADER, which _sysbase points to. Programs choose their way by its version and date, which are TOS 1.4's. */
    private static void writeHeader(ByteBuffer header, int[] addresses, RamLayout ram) {
        header.putShort((short) BRANCH_OVER_HEADER) // os_entry
                .putShort((short) TOS_VERSION) // os_version
                .putInt(addresses[Label.RESET.ordinal()]) // reseth
                .putInt(SystemRom.BASE) // os_beg
                .putInt(ram.address(SystemRam.END)) // os_end
                .putInt(addresses[Label.RESET.ordinal()]) // os_rsvl
                .putInt(addresses[Label.GEM_MUPB.ordinal()]) // os_magic
                .putInt(DATE_BCD) // os_date
                .putShort((short) COUNTRY_USA_NTSC) // os_conf
                .putShort((short) DATE_DOS) // os_dosdate
                .putInt(ram.address(SystemRam.GEMDOS_POOL)) // p_root
                .putInt(ram.address(SystemRam.SHIFT_STATE)) // pkbshift
                .putInt(ram.address(SystemRam.RUN)); // p_run
    }
}
