package facet.tos.program;

/** Takes a path apart as it is written, with or without a drive, and without looking at any disk. */
public final class PathText {
    private PathText() {}

    /** Up to and including the last backslash or the colon. */
    public static String folderOf(String path) {
        return path.substring(0, Math.max(path.lastIndexOf('\\'), path.lastIndexOf(':')) + 1);
    }

    /** Whether {@code end} is the whole path or its last parts, in any letter case. */
    public static boolean endsWith(String path, String end) {
        int start = path.length() - end.length();
        boolean isAtPart = start == 0 || end.startsWith("\\") || path.startsWith("\\", start - 1);
        return isAtPart && path.regionMatches(true, start, end, 0, end.length());
    }

    public static String nameOf(String path) {
        return path.substring(folderOf(path).length());
    }
}
