package facet.tos.call;

import java.util.Arrays;

/** GEMDOS's error codes, under Atari's names, less those that only a volume gives. */
public enum GemdosError {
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

    GemdosError(int value, String meaning) {
        this.value = value;
        this.meaning = meaning;
    }

    /** What an error code means, whichever system has returned it. */
    public static String meaningOf(int error) {
        return Arrays.stream(values())
                .filter(code -> code.value == error)
                .map(GemdosError::meaning)
                .findFirst()
                .orElse("it cannot be read");
    }

    public int value() {
        return value;
    }

    public String meaning() {
        return meaning;
    }
}
