package facet.engine.media;

import java.util.Collection;

/** A disk or a folder drive, as something that the guest changes. */
interface Medium {
    /** What to call it in a message. */
    String name();

    /** Where its changes go that do not go into it. */
    ChangeFile changeFile();

    /** Whether the guest sees changes that are not in the user's file or folder, and are not on their way there. */
    boolean differsFromOriginal();

    /** Whether it has a file or folder that could take the changes. */
    boolean hasWritableOriginal();

    /**
     * Puts the changes where they go. What its original refuses is a line in {@code failures}, and goes to the
     * change file.
     */
    void save(boolean isLast, Collection<String> failures);

    /** The same, into its original just this once. */
    void writeOriginal(Collection<String> failures);

    /** The disk, or the files that the guest has written, in a form that Facet opens. */
    byte[] export();
}
