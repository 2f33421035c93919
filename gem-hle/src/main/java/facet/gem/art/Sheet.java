package facet.gem.art;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Named drawings in a text file. A strip is a line of names with the drawings side by side below it:
 *
 * <pre>
 * ; a comment
 * 2B:+  2D:-
 * .#.   ...
 * ###   ###
 * .#.   ...
 * </pre>
 *
 * <p>What follows a name's colon is a hint for the reader. Sheets are read at every start, so the parser does without
 * regular expressions and streams.
 */
final class Sheet {
    private static final char COMMENT = ';';
    private static final char HINT = ':';

    private final String file;
    private final Map<String, Bitmap> drawings = new HashMap<>();

    private record Line(int number, List<String> fields) {}

    /** Parses {@code text}; {@code file} names it in errors. */
    Sheet(String file, String text) {
        this.file = file;
        List<Line> strip = new ArrayList<>();
        int number = 0;
        for (String line : text.split("\n", -1)) {
            number++;
            List<String> fields = fieldsOf(line);
            if (fields.isEmpty() || fields.get(0).charAt(0) == COMMENT) {
                continue;
            }
            if (!isPixel(fields.get(0).charAt(0))) {
                addStrip(strip);
                strip.clear();
            } else if (strip.isEmpty()) {
                throw malformed(number, "pixels come before any names");
            }
            strip.add(new Line(number, fields));
        }
        addStrip(strip);
    }

    /** Reads one of this package's resources. */
    static Sheet load(String file) {
        try (InputStream resource = Sheet.class.getResourceAsStream(file)) {
            if (resource == null) {
                throw new IllegalArgumentException(file + ": no such resource");
            }
            return new Sheet(file, new String(resource.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(file + ": cannot be read", e);
        }
    }

    /** The drawing of that name, which must have that size. */
    Bitmap drawing(String name, int width, int height) {
        Bitmap drawing = drawings.get(name);
        if (drawing == null) {
            throw new IllegalArgumentException(file + ": " + name + " is not drawn");
        }
        if (drawing.width() != width || drawing.height() != height) {
            throw new IllegalArgumentException(file + ": " + name + " is " + drawing.width() + "x" + drawing.height()
                    + ", not " + width + "x" + height);
        }
        return drawing;
    }

    /** The mask that goes with the drawing of that name. */
    Bitmap mask(String name, int width, int height) {
        return drawing(name.concat(".mask"), width, height);
    }

    private void addStrip(List<Line> strip) {
        if (strip.isEmpty()) {
            return;
        }
        Line heading = strip.get(0);
        List<Line> rows = strip.subList(1, strip.size());
        if (rows.isEmpty()) {
            throw malformed(heading.number(), "names have no pixels below them");
        }
        int count = heading.fields().size();
        for (Line row : rows) {
            if (row.fields().size() != count) {
                throw malformed(row.number(), row.fields().size() + " drawings stand under " + count + " names");
            }
        }
        for (int column = 0; column < count; column++) {
            String name = withoutHint(heading.fields().get(column));
            if (drawings.put(name, cutOut(name, rows, column)) != null) {
                throw malformed(heading.number(), name + " is drawn twice");
            }
        }
    }

    private Bitmap cutOut(String name, List<Line> rows, int column) {
        String[] pixels = new String[rows.size()];
        for (int y = 0; y < pixels.length; y++) {
            Line row = rows.get(y);
            pixels[y] = row.fields().get(column);
            if (pixels[y].length() != pixels[0].length()) {
                throw malformed(
                        row.number(),
                        name + " is " + pixels[y].length() + " wide here and " + pixels[0].length() + " above");
            }
            for (char pixel : pixels[y].toCharArray()) {
                if (!isPixel(pixel)) {
                    throw malformed(row.number(), name + " has '" + pixel + "' where '#' or '.' belongs");
                }
            }
        }
        return new Bitmap(pixels);
    }

    private static List<String> fieldsOf(String line) {
        List<String> fields = new ArrayList<>();
        for (String field : line.strip().split(" ", -1)) {
            if (!field.isEmpty()) {
                fields.add(field);
            }
        }
        return fields;
    }

    private static String withoutHint(String label) {
        int hint = label.indexOf(HINT);
        return hint < 0 ? label : label.substring(0, hint);
    }

    private static boolean isPixel(char character) {
        return character == Bitmap.SET || character == Bitmap.CLEAR;
    }

    private IllegalArgumentException malformed(int line, String problem) {
        return new IllegalArgumentException(file + ":" + line + ": " + problem);
    }
}
