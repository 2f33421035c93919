package facet.disk;

import facet.text.Printable;

/** Why a volume did not do what was asked. The volume is as it was. */
public final class VolumeException extends Exception {
    private static final long serialVersionUID = 1;

    /** The causes, each with the error that GEMDOS returns for it. */
    public enum Reason {
        /** EFILNF. */
        FILE_NOT_FOUND(-33, "no such file"),
        /** EPTHNF. */
        PATH_NOT_FOUND(-34, "no such folder"),
        /** EACCDN. */
        ALREADY_EXISTS(-36, "the name is taken"),
        /** EACCDN. */
        ACCESS_DENIED(-36, "access denied"),
        /** EACCDN. */
        FOLDER_NOT_EMPTY(-36, "the folder is not empty"),
        /** EACCDN. */
        BAD_NAME(-36, "not a valid name"),
        /** EACCDN: no room for an entry or a folder. */
        FULL(-36, "the disk or its root folder is full"),
        /** EACCDN: a host file that cannot be held in memory. */
        TOO_LARGE(-36, "the file is too large"),
        /** ERANGE. */
        OUT_OF_RANGE(-64, "the position is outside the file"),
        /** EREADF. */
        DAMAGED(-11, "the file system is damaged here"),
        /** EWRPRO. */
        WRITE_PROTECTED(-13, "the disk is write-protected"),
        /** EMEDIA. */
        NO_FILE_SYSTEM(-7, "the disk has no file system");

        private final int gemdosError;
        private final String description;

        Reason(int gemdosError, String description) {
            this.gemdosError = gemdosError;
            this.description = description;
        }

        public int gemdosError() {
            return gemdosError;
        }
    }

    private final Reason reason;

    public VolumeException(Reason reason) {
        super(reason.description);
        this.reason = reason;
    }

    public VolumeException(Reason reason, DosPath path) {
        super(Printable.of(path.toString()) + ": " + reason.description);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }
}
