package facet.gem.art;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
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
 * <p>What follows a name's colon is a hint for the reader.
 */
final class Sheet {
    private final String file;
    private final Map<String, Bitmap> drawings;

    /** Parses {@code text}; {@code file} names it in errors. */
    Sheet(String file, String text) {
        this.file = file;
        drawings = new SheetParser(file, text).parse();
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
}
