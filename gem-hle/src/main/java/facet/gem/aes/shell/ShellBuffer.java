package facet.gem.aes.shell;

import facet.state.State;
import facet.state.Stateful;
import facet.text.AtariCharset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The buffer of shel_get and shel_put, which holds DESKTOP.INF: the control panel's lines, then the desktop's. */
public final class ShellBuffer implements Stateful {
    private static final int BYTES = 4192;
    private static final String LINE_END = "\r\n";
    private static final char END_OF_FILE = 0x1A;

    /**
     * The serial port; the printer; the VDI's pens with the double-click speed, key click, bell and key repeat; and
     * padding to 128 bytes. Atari's Control Panel searches for them with no end check, so loading supplies them.
     */
    private static final List<String> PANEL_LINES = List.of(
            "#a000000",
            "#b000000",
            "#c777000700070007077770707555333733373337377773737" + "2111502",
            "#d" + " ".repeat(45));

    private final byte[] bytes = new byte[BYTES];

    /** Starts from the contents of a DESKTOP.INF, which may be empty or lack the control panel's lines. */
    public void load(byte[] file) {
        List<String> lines = linesOf(file);
        List<String> whole = new ArrayList<>();
        for (String standard : PANEL_LINES) {
            whole.add(lines.stream()
                    .filter(line -> line.startsWith(standard.substring(0, 2)) && line.length() >= standard.length())
                    .findFirst()
                    .orElse(standard));
        }
        lines.stream().filter(line -> !isPanelLine(line)).forEach(whole::add);
        store(whole);
    }

    public List<String> desktopLines() {
        return linesOf(bytes).stream().filter(line -> !isPanelLine(line)).toList();
    }

    public void setDesktopLines(List<String> lines) {
        store(Stream.concat(linesOf(bytes).stream().filter(ShellBuffer::isPanelLine), lines.stream())
                .toList());
    }

    /** As Save Desktop writes it. */
    public byte[] file() {
        return encode(linesOf(bytes));
    }

    byte[] get(int count) {
        return Arrays.copyOf(bytes, Math.min(count, BYTES));
    }

    void put(byte[] start) {
        System.arraycopy(start, 0, bytes, 0, Math.min(start.length, BYTES));
    }

    private void store(List<String> lines) {
        Arrays.fill(bytes, (byte) 0);
        put(encode(lines));
    }

    private static boolean isPanelLine(String line) {
        return PANEL_LINES.stream().anyMatch(standard -> line.startsWith(standard.substring(0, 2)));
    }

    private static byte[] encode(List<String> lines) {
        return AtariCharset.encode(String.join(LINE_END, lines) + LINE_END + END_OF_FILE);
    }

    private static List<String> linesOf(byte[] text) {
        int end = 0;
        while (end < text.length && text[end] != 0 && text[end] != END_OF_FILE) {
            end++;
        }
        return AtariCharset.decode(Arrays.copyOf(text, end))
                .lines()
                .filter(line -> line.startsWith("#"))
                .toList();
    }

    @Override
    public void exchange(State state) {
        state.bytes("bytes", bytes);
    }
}
