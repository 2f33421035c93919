package facet.launcher.cli;

import facet.text.Printable;
import java.io.IOException;
import java.io.Writer;

/** Spells out control characters, so that a file's name or a guest's text cannot command the terminal. */
final class PrintableWriter extends Writer {
    private final Writer terminal;

    PrintableWriter(Writer terminal) {
        this.terminal = terminal;
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
        String[] lines = new String(text, offset, length).split("\r?\n", -1);
        for (int i = 0; i < lines.length; i++) {
            terminal.write(i == 0 ? "" : System.lineSeparator());
            terminal.write(Printable.of(lines[i]));
        }
    }

    @Override
    public void flush() throws IOException {
        terminal.flush();
    }

    @Override
    public void close() throws IOException {
        terminal.close();
    }
}
