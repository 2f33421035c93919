package facet.tos.call;

import static facet.tos.call.Role.EFFECT;
import static facet.tos.call.Role.NEUTRAL;
import static facet.tos.call.Role.POLL;
import static facet.tos.call.Role.STATUS;
import static facet.tos.call.Role.WAIT;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The functions of trap #13. */
@SuppressWarnings("ImmutableEnumChecker") // List.of gives a list that cannot change.
public enum BiosFunction implements SystemFunction {
    GETMPB(0, NEUTRAL, "ptr:ptr"),
    BCONSTAT(1, POLL, "dev -> ret"),
    BCONIN(2, WAIT, "dev -> ret:long c:char"),
    BCONOUT(3, EFFECT, "dev c:char"),
    RWABS(4, EFFECT, "rwflag +buff:sectors[cnt]&1 cnt recnr:uword dev -> ret"),
    SETEXC(5, NEUTRAL, "number vec:ptr"),
    TICKCAL(6, NEUTRAL, "-> ret:long"),
    GETBPB(7, NEUTRAL, "dev -> ret:addr"),
    BCOSTAT(8, STATUS, "dev -> ret"),
    MEDIACH(9, NEUTRAL, "dev -> ret"),
    DRVMAP(10, NEUTRAL, "-> ret:long"),
    KBSHIFT(11, POLL, "mode -> ret");

    private static final @Nullable BiosFunction[] BY_OPCODE = SystemFunction.index(values());

    private final Row row;

    BiosFunction(int opcode, Role role, String... signatures) {
        row = new Row(opcode, role, List.of(signatures));
    }

    /** Null for a number that TOS 1.4 does not have. */
    public static @Nullable BiosFunction of(int opcode) {
        return opcode >= 0 && opcode < BY_OPCODE.length ? BY_OPCODE[opcode] : null;
    }

    @Override
    public Row row() {
        return row;
    }
}
