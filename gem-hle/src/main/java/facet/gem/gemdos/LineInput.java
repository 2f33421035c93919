package facet.gem.gemdos;

import facet.gem.kernel.Kernel;
import facet.gem.kernel.Task;
import facet.state.State;
import facet.text.AtariCharset;
import facet.tos.call.Device;

/** Reads a line from a device, showing it and letting the user correct it. */
final class LineInput implements Task {
    private static final int CONTROL_R = 0x12;
    private static final int CONTROL_U = 0x15;
    private static final int CONTROL_X = 0x18;
    private static final int DELETE = 0x7F;

    private final Kernel kernel;
    private final Terminal terminal;
    private Device device;
    private int buffer;
    private int capacity;
    private boolean storesLength;
    private int firstColumn;
    private int length;
    private boolean asked;

    /** The length is the result; or, with {@code storesLength}, it goes into the byte before the buffer. */
    LineInput(Kernel kernel, Terminal terminal, Device device, int buffer, int capacity, boolean storesLength) {
        this.kernel = kernel;
        this.terminal = terminal;
        this.device = device;
        this.buffer = buffer;
        this.capacity = capacity;
        this.storesLength = storesLength;
        firstColumn = terminal.column();
    }

    @Override
    public boolean step() {
        if (length >= capacity) {
            return finish("");
        }
        asked = !asked;
        if (asked) {
            terminal.read(device, Terminal.Reading.CHECKED);
            return false;
        }
        int character = kernel.cpu().d(0) & 0xFF;
        if (character == '\r' || character == '\n') {
            return finish("\r");
        }
        echo(edit(character), 0);
        return false;
    }

    /** Returns what shows the change. */
    private String edit(int character) {
        String before = shown();
        switch (character) {
            case '\b', DELETE -> length = Math.max(length - 1, 0);
            case CONTROL_X -> length = 0;
            case CONTROL_U, CONTROL_R -> {
                length = character == CONTROL_U ? 0 : length;
                return "#\r\n" + " ".repeat(firstColumn) + shown();
            }
            default -> kernel.memory().writeByte(buffer + length++, character);
        }
        String after = shown();
        return after.length() >= before.length()
                ? after.substring(before.length())
                : "\b \b".repeat(before.length() - after.length());
    }

    /** The line as it is on the screen: tabs as spaces, and other control characters as ^A is. */
    private String shown() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < length; i++) {
            char character = AtariCharset.toUnicode(kernel.memory().readByte(buffer + i));
            int column = firstColumn + text.length();
            if (character == '\t') {
                text.append(" ".repeat(Terminal.tabStopAfter(column) - column));
            } else if (character < ' ') {
                text.append('^').append((char) (character + '@'));
            } else {
                text.append(character);
            }
        }
        return text.toString();
    }

    private boolean finish(String ending) {
        if (storesLength) {
            kernel.memory().writeByte(buffer - 1, length);
        }
        echo(ending, storesLength ? 0 : length);
        return true;
    }

    private void echo(String text, int result) {
        terminal.write(device, AtariCharset.encode(text), false, result);
    }

    @Override
    public void exchange(State state) {
        device = state.choice("device", device);
        buffer = state.int32("buffer", buffer);
        capacity = state.int32("capacity", capacity);
        storesLength = state.bool("stores-length", storesLength);
        firstColumn = state.int32("first-column", firstColumn);
        length = state.int32("length", length);
        asked = state.bool("asked", asked);
    }
}
