package facet.tos.call;

import static facet.tos.call.Role.EFFECT;
import static facet.tos.call.Role.MINOR_POLL;
import static facet.tos.call.Role.NEUTRAL;
import static facet.tos.call.Role.POLL;
import static facet.tos.call.Role.STATUS;
import static facet.tos.call.Role.WAIT;

import facet.hardware.bus.Memory;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The functions of trap #1. */
@SuppressWarnings("ImmutableEnumChecker") // List.of gives a list that cannot change.
public enum GemdosFunction implements SystemFunction {
    PTERM0(0x00, WAIT, ""),
    CCONIN(0x01, WAIT, "-> ret:long c:char"),
    CCONOUT(0x02, EFFECT, "c:char"),
    CAUXIN(0x03, WAIT, "-> ret:long c:char"),
    CAUXOUT(0x04, EFFECT, "c:char"),
    CPRNOUT(0x05, EFFECT, "c:char -> ret"),
    CRAWIO(0x06, POLL, "w=255 -> ret:long", "w:char"),
    CRAWCIN(0x07, WAIT, "-> ret:long c:char"),
    CNECIN(0x08, WAIT, "-> ret:long c:char"),
    CCONWS(0x09, EFFECT, "buf:str"),
    CCONRS(0x0A, WAIT, "buf:ptr -> buf:line"),
    CCONIS(0x0B, POLL, "-> ret"),
    DSETDRV(0x0E, EFFECT, "drv -> ret:long"),
    CCONOS(0x10, STATUS, "-> ret"),
    CPRNOS(0x11, STATUS, "-> ret"),
    CAUXIS(0x12, MINOR_POLL, "-> ret"),
    CAUXOS(0x13, STATUS, "-> ret"),
    DGETDRV(0x19, NEUTRAL, "-> ret"),
    FSETDTA(0x1A, NEUTRAL, "buf:ptr"),
    SUPER(0x20, NEUTRAL, "stack:long=1 -> ret", "stack:long=0 -> ret:addr", "stack:ptr"),
    TGETDATE(0x2A, NEUTRAL, ""),
    TSETDATE(0x2B, EFFECT, "date:uword -> ret"),
    TGETTIME(0x2C, STATUS, ""),
    TSETTIME(0x2D, EFFECT, "time:uword -> ret"),
    FGETDTA(0x2F, NEUTRAL, "-> ret:addr"),
    SVERSION(0x30, NEUTRAL, "-> ret"),
    PTERMRES(0x31, WAIT, "keepcnt:long retcode"),
    DFREE(0x36, EFFECT, "buf:ptr driveno -> ret buf:diskinfo?!ret"),
    DCREATE(0x39, EFFECT, "path:str -> ret"),
    DDELETE(0x3A, EFFECT, "path:str -> ret"),
    DSETPATH(0x3B, EFFECT, "path:str -> ret"),
    FCREATE(0x3C, EFFECT, "fname:str attr -> ret"),
    FOPEN(0x3D, EFFECT, "fname:str mode -> ret"),
    FCLOSE(0x3E, EFFECT, "handle -> ret"),
    FREAD(
            0x3F,
            EFFECT,
            "handle=-3,-2,-1,0,1,2,3,4,5 count:long buf:ptr -> ret:long buf:text",
            "handle count:long buf:ptr -> ret:long"),
    FWRITE(
            0x40,
            EFFECT,
            "handle=-3,-2,-1,0,1,2,3,4,5 count:long buf:text -> ret:long",
            "handle count:long +buf:data -> ret:long"),
    FDELETE(0x41, EFFECT, "fname:str -> ret"),
    FSEEK(0x42, EFFECT, "offset:long handle seekmode -> ret:long"),
    FATTRIB(0x43, EFFECT, "filename:str wflag attrib?wflag -> ret"),
    /** Of a later GEMDOS. Programs that were written on one call it without asking for the version. */
    MXALLOC(0x44, NEUTRAL, "number:long=-1 mode -> ret:long", "number:long mode -> ret:addr"),
    FDUP(0x45, EFFECT, "handle -> ret"),
    FFORCE(0x46, EFFECT, "stdh nonstdh -> ret"),
    DGETPATH(0x47, NEUTRAL, "path:ptr driveno -> ret path:str?!ret"),
    MALLOC(0x48, NEUTRAL, "number:long=-1 -> ret:long", "number:long -> ret:addr"),
    MFREE(0x49, NEUTRAL, "block:ptr -> ret"),
    MSHRINK(0x4A, NEUTRAL, "_ block:ptr newsiz:long -> ret"),
    PEXEC(
            0x4B,
            WAIT,
            "mode=0 name:str cmdline:tail env:ptr -> ret:long",
            "mode=3 name:str cmdline:tail env:ptr -> ret:addr",
            "mode=5,7 _:long cmdline:tail env:ptr -> ret:addr",
            "mode -> ret:long"),
    PTERM(0x4C, WAIT, "retcode"),
    FSFIRST(0x4E, EFFECT, "filename:str attr -> ret"),
    FSNEXT(0x4F, EFFECT, "-> ret"),
    FRENAME(0x56, EFFECT, "_ oldname:str newname:str -> ret"),
    FDATIME(0x57, EFFECT, "timeptr:ptr handle wflag");

    /** The argument that makes Crawio read instead of print. */
    public static final int CRAWIO_READ = 0xFF;

    private static final @Nullable GemdosFunction[] BY_OPCODE = SystemFunction.index(values());

    private final Row row;

    GemdosFunction(int opcode, Role role, String... signatures) {
        row = new Row(opcode, role, List.of(signatures));
    }

    /** Null for a number that TOS 1.4 does not have. */
    public static @Nullable GemdosFunction of(int opcode) {
        return opcode >= 0 && opcode < BY_OPCODE.length ? BY_OPCODE[opcode] : null;
    }

    @Override
    public Row row() {
        return row;
    }

    @Override
    public Role role(Memory memory, int arguments) {
        return switch (this) {
            case CRAWIO -> memory.readWord(arguments) == CRAWIO_READ ? role() : EFFECT;
            case FREAD -> isConsoleInput(memory.readShort(arguments)) ? WAIT : role();
            default -> role();
        };
    }

    /** Standard input, or the device CON:. */
    private static boolean isConsoleInput(int handle) {
        return handle == 0 || handle == -1;
    }
}
