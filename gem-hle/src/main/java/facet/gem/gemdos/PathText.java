package facet.gem.gemdos;

/** Takes a path apart as it is written, with or without a drive, and without looking at any disk. */
public final class PathText {
    private PathText() {}

    /** Up to and including the last backslash or the colon. */
    public static String folderOf(String path) {
        return path.substring(0, Math.max(path.lastIndexOf('\\'), path.lastIndexOf(':')) + 1);
    }

    public static String nameOf(String path) {
        return path.substring(folderOf(path).length());
    }
}
