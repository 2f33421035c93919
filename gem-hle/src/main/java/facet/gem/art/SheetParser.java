package facet.gem.art;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the text of a {@link Sheet}. It runs at every start, so it looks at each pixel only once. */
final class SheetParser {
    private static final char COMMENT = ';';
    private static final char HINT = ':';

    private final String file;
    private final String[] lines;
    private final Map<String, Bitmap> drawings = new HashMap<>();

    SheetParser(String file, String text) {
        this.file = file;
        lines = text.split("\n", -1);
    }

    Map<String, Bitmap> parse() {
        int line = 0;
        while (line < lines.length) {
            if (isPixelRow(line)) {
                throw malformed(line, "pixels have no names above them");
            }
            boolean skipped = lines[line].isBlank() || lines[line].charAt(0) == COMMENT;
            line += 1 + (skipped ? 0 : readStrip(line));
        }
        return drawings;
    }

    /** Reads the drawings named on a line and returns their height. */
    private int readStrip(int heading) {
        int height = 0;
        while (isPixelRow(heading + 1 + height)) {
            height++;
        }
        if (height == 0) {
            throw malformed(heading, "names have no pixels below them");
        }
        List<String> names = namesOn(heading);
        int[] widths = new int[names.size()];
        int[][] rows = new int[names.size()][height];
        for (int y = 0; y < height; y++) {
            readRow(heading + 1 + y, y, widths, rows);
        }
        for (int column = 0; column < widths.length; column++) {
            if (drawings.put(names.get(column), new Bitmap(widths[column], rows[column])) != null) {
                throw malformed(heading, names.get(column) + " is drawn twice");
            }
        }
        return height;
    }

    /** Fills in row {@code y} of each drawing; row 0 sets their widths. */
    private void readRow(int line, int y, int[] widths, int[][] rows) {
        int column = 0;
        int width = 0;
        int pixels = 0;
        for (char character : lines[line].stripTrailing().concat(" ").toCharArray()) {
            if (character == Bitmap.SET || character == Bitmap.CLEAR) {
                pixels = (pixels << 1) | (character == Bitmap.SET ? 1 : 0);
                width++;
            } else if (character != ' ') {
                throw malformed(line, "'" + character + "' stands where '#' or '.' belongs");
            } else if (width > 0) {
                if (column == widths.length) {
                    throw malformed(line, "more drawings than names");
                }
                if (width > Bitmap.MAX_WIDTH) {
                    throw malformed(line, "a drawing is more than " + Bitmap.MAX_WIDTH + " wide");
                }
                if (y > 0 && width != widths[column]) {
                    throw malformed(line, "a drawing is " + width + " wide here and " + widths[column] + " above");
                }
                widths[column] = width;
                rows[column++][y] = pixels;
                width = 0;
                pixels = 0;
            }
        }
        if (column < widths.length) {
            throw malformed(line, "fewer drawings than names");
        }
    }

    private List<String> namesOn(int line) {
        List<String> names = new ArrayList<>();
        for (String label : lines[line].strip().split(" ", -1)) {
            if (!label.isEmpty()) {
                int hint = label.indexOf(HINT);
                names.add(hint < 0 ? label : label.substring(0, hint));
            }
        }
        return names;
    }

    private boolean isPixelRow(int line) {
        if (line == lines.length || lines[line].isEmpty()) {
            return false;
        }
        char first = lines[line].charAt(0);
        return first == Bitmap.SET || first == Bitmap.CLEAR;
    }

    private IllegalArgumentException malformed(int line, String problem) {
        return new IllegalArgumentException(file + ":" + (line + 1) + ": " + problem);
    }
}
