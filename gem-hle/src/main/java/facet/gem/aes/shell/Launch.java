package facet.gem.aes.shell;

import facet.state.State;
import facet.text.AtariCharset;
import java.nio.ByteBuffer;
import java.util.Locale;

/**
 * A program for the shell to start.
 *
 * @param tail its command line, without the length byte
 * @param folder the current folder that it starts with
 * @param graphic false for a program of the console
 */
public record Launch(String path, String tail, String folder, boolean graphic) {
    /** No program: the desktop. */
    public static final Launch DESKTOP = new Launch("", "", "", true);

    /** With its length byte and its closing zero, a command line fills this much. */
    static final int LINE_BYTES = 128;

    public Launch {
        tail = tail.substring(0, Math.min(tail.length(), LINE_BYTES - 2));
    }

    /** As the desktop starts a file: in its own folder, and on the console if its name says so. */
    public static Launch opening(String path, String tail) {
        String name = path.toUpperCase(Locale.ROOT);
        return new Launch(path, tail, folderOf(path), !name.endsWith(".TOS") && !name.endsWith(".TTP"));
    }

    /** Up to and including the last backslash or the colon. */
    public static String folderOf(String path) {
        return path.substring(0, Math.max(path.lastIndexOf('\\'), path.lastIndexOf(':')) + 1);
    }

    public static String nameOf(String path) {
        return path.substring(folderOf(path).length());
    }

    public boolean isDesktop() {
        return path.isEmpty();
    }

    /** The length byte and the text. */
    public byte[] line() {
        byte[] text = AtariCharset.encode(tail);
        return ByteBuffer.allocate(text.length + 1)
                .put((byte) text.length)
                .put(text)
                .array();
    }

    Launch exchange(State state) {
        return new Launch(state.text(path), state.text(tail), state.text(folder), state.bool(graphic));
    }
}
