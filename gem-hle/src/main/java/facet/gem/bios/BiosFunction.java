package facet.gem.bios;

import facet.gem.kernel.SystemFunction;
import org.jspecify.annotations.Nullable;

/** The functions of trap #13. */
public enum BiosFunction implements SystemFunction {
    GETMPB(0),
    BCONSTAT(1),
    BCONIN(2),
    BCONOUT(3),
    RWABS(4),
    SETEXC(5),
    TICKCAL(6),
    GETBPB(7),
    BCOSTAT(8),
    MEDIACH(9),
    DRVMAP(10),
    KBSHIFT(11);

    private static final @Nullable BiosFunction[] BY_OPCODE = SystemFunction.index(values());

    private final int opcode;

    BiosFunction(int opcode) {
        this.opcode = opcode;
    }

    /** Null for a number that TOS 1.4 does not have. */
    public static @Nullable BiosFunction of(int opcode) {
        return opcode >= 0 && opcode < BY_OPCODE.length ? BY_OPCODE[opcode] : null;
    }

    @Override
    public int opcode() {
        return opcode;
    }
}
