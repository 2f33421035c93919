package facet.disk;

import facet.disk.name.DosName;

/** What a folder says of one file, folder or volume label. The attributes are GEMDOS's bits. */
public record DirectoryEntry(String name, int attributes, int size, DosTimestamp timestamp) {
    public static final int READ_ONLY = 0x01;
    public static final int HIDDEN = 0x02;
    public static final int SYSTEM = 0x04;
    public static final int LABEL = 0x08;
    public static final int FOLDER = 0x10;
    public static final int ARCHIVE = 0x20;
    /** The others say what an entry is. */
    public static final int CHANGEABLE_ATTRIBUTES = READ_ONLY | HIDDEN | SYSTEM | ARCHIVE;

    public boolean isFile() {
        return (attributes & (FOLDER | LABEL)) == 0;
    }

    public boolean isFolder() {
        return (attributes & (FOLDER | LABEL)) == FOLDER;
    }

    public boolean isLabel() {
        return (attributes & LABEL) != 0;
    }

    public boolean isReadOnly() {
        return (attributes & READ_ONLY) != 0;
    }

    /** Whether this is a folder's {@code .} or {@code ..}. */
    public boolean isDots() {
        return name.equals(DosName.SELF) || name.equals(DosName.PARENT);
    }
}
