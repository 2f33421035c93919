package facet.reversi.terminal;

import facet.reversi.rules.Square;
import java.io.IOError;
import java.util.Objects;
import org.jline.keymap.BindingReader;
import org.jline.keymap.KeyMap;
import org.jline.reader.EndOfFileException;
import org.jline.utils.NonBlockingReader;

/** The keys that work the cursor, read one at a time. */
public final class Keyboard implements AutoCloseable {
    enum Stroke {
        NEXT,
        PREVIOUS,
        FIRST,
        LAST,
        /** A square's name has been typed. */
        SQUARE,
        ENTER,
        PASS,
        UNDO,
        REDO,
        TYPE,
        HELP,
        GIVE_UP,
        OTHER
    }

    private final BindingReader reader;
    private final KeyMap<Stroke> keys = keyMap();
    private final Runnable release;

    /** {@code reader} has what a terminal sends, and {@code release} gives that terminal back. */
    public Keyboard(NonBlockingReader reader, Runnable release) {
        this.reader = new BindingReader(reader);
        this.release = release;
    }

    /** The end of the input gives up, and so does a terminal that has hung up or that a signal has closed. */
    Stroke next() {
        try {
            return Objects.requireNonNullElse(reader.readBinding(keys), Stroke.GIVE_UP);
        } catch (IOError | EndOfFileException e) {
            return Stroke.GIVE_UP;
        }
    }

    /** What the last {@link Stroke#SQUARE} named. */
    Square square() {
        return Square.named(reader.getLastBinding());
    }

    /** It may be called again. */
    @Override
    public void close() {
        release.run();
    }

    /** Terminals send CSI or SS3 before a cursor key, by their mode, and differ over Home and End. */
    private static KeyMap<Stroke> keyMap() {
        KeyMap<Stroke> keys = new KeyMap<>();
        keys.bind(Stroke.NEXT, "\033[C", "\033OC", "\033[B", "\033OB", "\t");
        keys.bind(Stroke.PREVIOUS, "\033[D", "\033OD", "\033[A", "\033OA", "\033[Z");
        keys.bind(Stroke.FIRST, "\033[H", "\033OH", "\033[1~", "\033[7~");
        keys.bind(Stroke.LAST, "\033[F", "\033OF", "\033[4~", "\033[8~");
        keys.bind(
                Stroke.SQUARE, Square.allIn(~0L).stream().map(Square::toString).toList());
        keys.bind(Stroke.ENTER, "\r", "\n");
        keys.bind(Stroke.PASS, "p");
        keys.bind(Stroke.UNDO, "u");
        keys.bind(Stroke.REDO, "r");
        keys.bind(Stroke.TYPE, "t");
        keys.bind(Stroke.HELP, "?");
        keys.bind(Stroke.GIVE_UP, "q", KeyMap.ctrl('D'));
        keys.setNomatch(Stroke.OTHER);
        keys.setUnicode(Stroke.OTHER);
        return keys;
    }
}
