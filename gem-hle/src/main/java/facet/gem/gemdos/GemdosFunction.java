package facet.gem.gemdos;

import facet.gem.kernel.SystemFunction;
import org.jspecify.annotations.Nullable;

/** The functions of trap #1. */
public enum GemdosFunction implements SystemFunction {
    PTERM0(0x00),
    CCONIN(0x01),
    CCONOUT(0x02),
    CAUXIN(0x03),
    CAUXOUT(0x04),
    CPRNOUT(0x05),
    CRAWIO(0x06),
    CRAWCIN(0x07),
    CNECIN(0x08),
    CCONWS(0x09),
    CCONRS(0x0A),
    CCONIS(0x0B),
    DSETDRV(0x0E),
    CCONOS(0x10),
    CPRNOS(0x11),
    CAUXIS(0x12),
    CAUXOS(0x13),
    DGETDRV(0x19),
    FSETDTA(0x1A),
    SUPER(0x20),
    TGETDATE(0x2A),
    TSETDATE(0x2B),
    TGETTIME(0x2C),
    TSETTIME(0x2D),
    FGETDTA(0x2F),
    SVERSION(0x30),
    PTERMRES(0x31),
    DFREE(0x36),
    DCREATE(0x39),
    DDELETE(0x3A),
    DSETPATH(0x3B),
    FCREATE(0x3C),
    FOPEN(0x3D),
    FCLOSE(0x3E),
    FREAD(0x3F),
    FWRITE(0x40),
    FDELETE(0x41),
    FSEEK(0x42),
    FATTRIB(0x43),
    FDUP(0x45),
    FFORCE(0x46),
    DGETPATH(0x47),
    MALLOC(0x48),
    MFREE(0x49),
    MSHRINK(0x4A),
    PEXEC(0x4B),
    PTERM(0x4C),
    FSFIRST(0x4E),
    FSNEXT(0x4F),
    FRENAME(0x56),
    FDATIME(0x57);

    private static final @Nullable GemdosFunction[] BY_OPCODE = SystemFunction.index(values());

    private final int opcode;

    GemdosFunction(int opcode) {
        this.opcode = opcode;
    }

    /** Null for a number that TOS 1.4 does not have. */
    public static @Nullable GemdosFunction of(int opcode) {
        return opcode >= 0 && opcode < BY_OPCODE.length ? BY_OPCODE[opcode] : null;
    }

    @Override
    public int opcode() {
        return opcode;
    }
}
