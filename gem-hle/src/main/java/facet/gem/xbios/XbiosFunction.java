package facet.gem.xbios;

import facet.gem.kernel.SystemFunction;
import org.jspecify.annotations.Nullable;

/** The functions of trap #14. */
public enum XbiosFunction implements SystemFunction {
    INITMOUS(0),
    SSBRK(1),
    PHYSBASE(2),
    LOGBASE(3),
    GETREZ(4),
    SETSCREEN(5),
    SETPALETTE(6),
    SETCOLOR(7),
    FLOPRD(8),
    FLOPWR(9),
    FLOPFMT(10),
    MIDIWS(12),
    MFPINT(13),
    IOREC(14),
    RSCONF(15),
    KEYTBL(16),
    RANDOM(17),
    PROTOBT(18),
    FLOPVER(19),
    SCRDMP(20),
    CURSCONF(21),
    SETTIME(22),
    GETTIME(23),
    BIOSKEYS(24),
    IKBDWS(25),
    JDISINT(26),
    JENABINT(27),
    GIACCESS(28),
    OFFGIBIT(29),
    ONGIBIT(30),
    XBTIMER(31),
    DOSOUND(32),
    SETPRT(33),
    KBDVBASE(34),
    KBRATE(35),
    PRTBLK(36),
    VSYNC(37),
    SUPEXEC(38),
    PUNTAES(39),
    FLOPRATE(41),
    BLITMODE(64);

    private static final @Nullable XbiosFunction[] BY_OPCODE = SystemFunction.index(values());

    private final int opcode;

    XbiosFunction(int opcode) {
        this.opcode = opcode;
    }

    /** Null for a number that TOS 1.4 does not have. */
    public static @Nullable XbiosFunction of(int opcode) {
        return opcode >= 0 && opcode < BY_OPCODE.length ? BY_OPCODE[opcode] : null;
    }

    @Override
    public int opcode() {
        return opcode;
    }
}
