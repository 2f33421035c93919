package facet.gem.vdi.text;

import java.util.Arrays;

/** How {@code v_justified} brings a string to a length: by changing its spaces, all its gaps, or both. */
public record Justification(int length, boolean words, boolean characters) {
    /** What to add after each character of a string that is {@code natural} pixels long. */
    int[] gaps(int[] codes, int natural, int cellWidth) {
        int[] gaps = new int[codes.length];
        int spaces =
                words ? (int) Arrays.stream(codes).filter(code -> code == ' ').count() : 0;
        int missing = length - natural;
        int forSpaces = spaces == 0 ? 0 : missing;
        if (characters && spaces > 0 && Math.abs(missing / spaces) > cellWidth / 2) {
            // A space takes at most half a cell, where the other gaps can take the rest.
            forSpaces = Integer.signum(missing) * spaces * (cellWidth / 2);
        }
        int space = 0;
        for (int i = 0; i < codes.length; i++) {
            if (spaces > 0 && codes[i] == ' ') {
                gaps[i] += share(forSpaces, spaces, space++);
            }
            if (characters && codes.length > 1) {
                gaps[i] += share(missing - forSpaces, codes.length - 1, i);
            }
        }
        return gaps;
    }

    /** The first parts take the remainder. */
    private static int share(int total, int parts, int index) {
        return total / parts + (index < Math.abs(total % parts) ? Integer.signum(total) : 0);
    }
}
