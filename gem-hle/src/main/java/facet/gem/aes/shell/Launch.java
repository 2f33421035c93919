package facet.gem.aes.shell;

import facet.state.State;
import facet.state.StateValue;
import facet.text.AtariCharset;
import facet.tos.program.PathText;
import java.nio.ByteBuffer;
import java.util.Locale;

/**
 * A program for the shell to start.
 *
 * @param length the length byte of its command line, which need not count all of the tail
 * @param tail the rest of that line
 * @param folder the current folder that it starts with
 * @param graphic false for a program of the console
 */
public record Launch(String path, int length, String tail, String folder, boolean graphic)
        implements StateValue<Launch> {
    /** No program: the desktop. */
    public static final Launch DESKTOP = new Launch("", 0, "", "", true);

    /** With its length byte and its closing zero, a command line fills this much. */
    static final int LINE_BYTES = 128;

    public Launch {
        tail = tail.substring(0, Math.min(tail.length(), LINE_BYTES - 2));
    }

    /** As the desktop starts a file: in its own folder, and on the console if its name says so. */
    public static Launch opening(String path, String tail) {
        String name = path.toUpperCase(Locale.ROOT);
        int length = Math.min(tail.length(), LINE_BYTES - 2);
        return new Launch(
                path, length, tail, PathText.folderOf(path), !name.endsWith(".TOS") && !name.endsWith(".TTP"));
    }

    public Launch in(String otherFolder) {
        return new Launch(path, length, tail, otherFolder, graphic);
    }

    public boolean isDesktop() {
        return path.isEmpty();
    }

    /** The length byte and the text. */
    public byte[] line() {
        byte[] text = AtariCharset.encode(tail);
        return ByteBuffer.allocate(text.length + 1).put((byte) length).put(text).array();
    }

    @Override
    public Launch exchange(State state) {
        return new Launch(
                state.text("path", path),
                state.int32("length", length),
                state.text("tail", tail),
                state.text("folder", folder),
                state.bool("graphic", graphic));
    }
}
