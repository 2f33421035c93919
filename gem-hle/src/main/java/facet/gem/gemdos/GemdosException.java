package facet.gem.gemdos;

import facet.disk.VolumeException;
import facet.gem.bios.DiskError;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A call fails with one of GEMDOS's error codes. The message serves when the system itself was the caller. */
public final class GemdosException extends Exception {
    private static final long serialVersionUID = 1;

    /** The errors that do not come from a volume, under Atari's names. */
    enum Code {
        ERROR(-1, "the value is impossible"),
        EDRVNR(DiskError.EDRVNR, "there is no disk in the drive"),
        EWRPRO(DiskError.EWRPRO, "the disk is write-protected"),
        EINVFN(-32, "no such function"),
        EFILNF(-33, "no such file"),
        EPTHNF(-34, "no such folder"),
        ENHNDL(-35, "too many open files"),
        EACCDN(-36, "access denied"),
        EIHNDL(-37, "no such handle"),
        ENSMEM(-39, "not enough memory"),
        EIMBA(-40, "no such memory block"),
        EDRIVE(-46, "no such drive"),
        ENSAME(-48, "not on the same drive"),
        ENMFIL(-49, "no more files"),
        ERANGE(-64, "the position is outside the file"),
        EPLFMT(-66, "not a program"),
        EGSBF(-67, "a memory block cannot grow");

        private final int value;
        private final String meaning;

        Code(int value, String meaning) {
            this.value = value;
            this.meaning = meaning;
        }
    }

    private static final int NO_FLOPPY = -1;

    private final int value;
    private int floppy = NO_FLOPPY;

    GemdosException(Code code) {
        this(code.value, code.meaning);
    }

    GemdosException(VolumeException cause) {
        this(cause.reason().gemdosError(), String.valueOf(cause.getMessage()));
    }

    GemdosException(BadProgramException cause) {
        this(Code.EPLFMT.value, String.valueOf(cause.getMessage()));
    }

    private GemdosException(int value, String message) {
        super(message, null, false, false);
        this.value = value;
    }

    /** One that the user can mend, and of which etv_critic is told. */
    static GemdosException critical(Code code, int floppy) {
        GemdosException failure = new GemdosException(code);
        failure.floppy = floppy;
        return failure;
    }

    /** What one of GEMDOS's error codes means, whichever system has returned it. */
    public static String meaningOf(int error) {
        return Arrays.stream(Code.values())
                .filter(code -> code.value == error)
                .map(code -> code.meaning)
                .findFirst()
                .orElse("it cannot be read");
    }

    /** The message without the path that it may start with. */
    public String reason() {
        return String.valueOf(getMessage()).replaceFirst("^\\\\.*?: ", "");
    }

    boolean isCritical() {
        return floppy != NO_FLOPPY;
    }

    int floppy() {
        return floppy;
    }

    /** The calls that look for a name know no EDRIVE: what is on a missing drive is just not found. */
    int valueFor(@Nullable GemdosFunction function) {
        if (value != Code.EDRIVE.value || function == null) {
            return value;
        }
        return switch (function) {
            case FOPEN, FDELETE, PEXEC -> Code.EFILNF.value;
            case FCREATE, FSFIRST, FATTRIB, FRENAME, DCREATE, DDELETE, DSETPATH -> Code.EPTHNF.value;
            case DFREE -> Code.ERROR.value;
            default -> value;
        };
    }

    int value() {
        return value;
    }
}
