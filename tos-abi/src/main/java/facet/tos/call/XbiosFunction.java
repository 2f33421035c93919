package facet.tos.call;

import static facet.tos.call.Role.EFFECT;
import static facet.tos.call.Role.NEUTRAL;
import static facet.tos.call.Role.STATUS;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The functions of trap #14. */
@SuppressWarnings("ImmutableEnumChecker") // List.of gives a list that cannot change.
public enum XbiosFunction implements SystemFunction {
    INITMOUS(
            0,
            NEUTRAL,
            "type=1,4 +par:data[4] mousevec:ptr",
            "type=2 +par:data[12] mousevec:ptr",
            "type par:ptr mousevec:ptr"),
    SSBRK(1, NEUTRAL, "count -> ret:addr"),
    PHYSBASE(2, NEUTRAL, "-> ret:addr"),
    LOGBASE(3, NEUTRAL, "-> ret:addr"),
    GETREZ(4, NEUTRAL, "-> ret"),
    SETSCREEN(5, EFFECT, "laddr:ptr paddr:ptr rez"),
    SETPALETTE(6, EFFECT, "+pallptr:palette"),
    SETCOLOR(7, NEUTRAL, "colornum color -> ret"),
    FLOPRD(8, EFFECT, "buf:ptr _:long devno sectno trackno sideno count -> ret"),
    FLOPWR(9, EFFECT, "+buf:sectors[count] _:long devno sectno trackno sideno count -> ret"),
    FLOPFMT(10, EFFECT, "buf:ptr _:long devno spt trackno sideno interlv magic:long virgin -> ret"),
    MIDIWS(12, EFFECT, "cnt ptr:bytes"),
    MFPINT(13, NEUTRAL, "number vector:ptr"),
    IOREC(14, NEUTRAL, "dev -> ret:addr"),
    RSCONF(15, NEUTRAL, "baud=-2 -> ret:long", "baud ctr ucr rsr tsr scr -> ret:long"),
    KEYTBL(16, NEUTRAL, "+unshift:data[128] +shift:data[128] +capslock:data[128] -> ret:addr"),
    RANDOM(17, NEUTRAL, "-> ret:long"),
    PROTOBT(18, NEUTRAL, "buf:ptr serialno:long disktype execflag"),
    FLOPVER(19, EFFECT, "buf:ptr _:long devno sectno trackno sideno count -> ret"),
    SCRDMP(20, EFFECT, ""),
    CURSCONF(21, NEUTRAL, "func=4 rate", "func=5 -> ret", "func=6 +rate", "func=7 -> +ret", "func"),
    SETTIME(22, NEUTRAL, "time:long"),
    GETTIME(23, STATUS, ""),
    BIOSKEYS(24, NEUTRAL, ""),
    IKBDWS(25, NEUTRAL, "count ptr:bytes"),
    JDISINT(26, NEUTRAL, "number"),
    JENABINT(27, NEUTRAL, "number"),
    GIACCESS(28, NEUTRAL, "data?regno&128 regno -> ret"),
    OFFGIBIT(29, NEUTRAL, "bitno"),
    ONGIBIT(30, NEUTRAL, "bitno"),
    XBTIMER(31, NEUTRAL, "timer control data vector:ptr"),
    DOSOUND(32, NEUTRAL, "+buf:sound"),
    SETPRT(33, NEUTRAL, "config -> ret"),
    KBDVBASE(34, NEUTRAL, "-> ret:addr"),
    KBRATE(35, NEUTRAL, "initial repeat -> ret"),
    PRTBLK(36, EFFECT, "par:ptr -> ret"),
    VSYNC(37, STATUS, ""),
    SUPEXEC(38, NEUTRAL, "func:ptr"),
    PUNTAES(39, NEUTRAL, ""),
    FLOPRATE(41, NEUTRAL, "devno newrate -> ret"),
    DMAREAD(42, EFFECT, "sector:long count buffer:ptr devno -> ret"),
    DMAWRITE(43, EFFECT, "sector:long count buffer:ptr devno -> ret"),
    BLITMODE(64, NEUTRAL, "mode -> ret");

    private static final @Nullable XbiosFunction[] BY_OPCODE = SystemFunction.index(values());

    private final Row row;

    XbiosFunction(int opcode, Role role, String... signatures) {
        row = new Row(opcode, role, List.of(signatures));
    }

    /** Null for a number that TOS 1.4 does not have. */
    public static @Nullable XbiosFunction of(int opcode) {
        return opcode >= 0 && opcode < BY_OPCODE.length ? BY_OPCODE[opcode] : null;
    }

    @Override
    public Row row() {
        return row;
    }
}
