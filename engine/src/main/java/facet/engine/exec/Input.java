package facet.engine.exec;

import facet.engine.exec.Stdio.Mode;
import facet.hardware.ikbd.Key;
import facet.text.AtariCharset;
import facet.tos.keyboard.KeyTable;
import facet.tos.keyboard.Keystroke;
import java.io.IOException;
import java.io.Reader;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * Standard input as keys, each with its scancode as the BIOS gives it. A thread reads it, so that waiting can be given
 * up, but not before the guest first asks: a shell's loop may need that input for itself.
 */
final class Input implements AutoCloseable {
    static final int END = -1;
    static final int NONE_YET = -2;

    private static final int KEYS_AHEAD = 4096;
    private static final int ESCAPE = 0x1B;
    private static final int DELETE = 0x7F;
    private static final int BYTE_ORDER_MARK = 0xFEFF;

    /** What a terminal sends after ESC and [ or O. */
    private static final Map<String, Key> SEQUENCES = Map.ofEntries(
            Map.entry("A", Key.UP),
            Map.entry("B", Key.DOWN),
            Map.entry("C", Key.RIGHT),
            Map.entry("D", Key.LEFT),
            Map.entry("H", Key.HOME),
            Map.entry("1~", Key.HOME),
            Map.entry("2~", Key.INSERT),
            Map.entry("3~", Key.DELETE),
            Map.entry("5~", Key.HELP),
            Map.entry("6~", Key.UNDO),
            Map.entry("P", Key.F1),
            Map.entry("Q", Key.F2),
            Map.entry("R", Key.F3),
            Map.entry("S", Key.F4),
            Map.entry("15~", Key.F5),
            Map.entry("17~", Key.F6),
            Map.entry("18~", Key.F7),
            Map.entry("19~", Key.F8),
            Map.entry("20~", Key.F9),
            Map.entry("21~", Key.F10));

    private final Reader in;
    private final Mode mode;
    private final BlockingQueue<Integer> keys = new ArrayBlockingQueue<>(KEYS_AHEAD);
    private final Thread reader = new Thread(this::readAll, "standard input");
    private boolean ended;

    Input(Reader in, Mode mode) {
        this.in = in;
        this.mode = mode;
        reader.setDaemon(true);
    }

    /** The key that types this code of the ST's, with scancode 0 if there is none. */
    static int keyOf(int code) {
        boolean needsControl = code < ' ' && "\b\t\n\r\033".indexOf(code) < 0;
        int plain = needsControl ? code + '`' : code == '\n' ? '\r' : code;
        Keystroke stroke = KeyTable.US.strokeFor((char) plain);
        return (stroke == null ? 0 : stroke.key().scancode()) << Short.SIZE | code;
    }

    /** The next key, {@link #END} from then on, or {@link #NONE_YET} if that time passes first. */
    int poll(int millis) {
        if (ended) {
            return END;
        }
        if (reader.getState() == Thread.State.NEW) {
            reader.start();
        }
        try {
            Integer key = keys.poll(millis, TimeUnit.MILLISECONDS);
            ended = key != null && key == END;
            return key == null ? NONE_YET : key;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            ended = true;
            return END;
        }
    }

    @Override
    public void close() {
        reader.interrupt();
    }

    private void readAll() {
        try {
            readKeys();
            keys.put(END);
        } catch (InterruptedException runHasEnded) {
            Thread.currentThread().interrupt();
        }
    }

    private void readKeys() throws InterruptedException {
        try {
            int previous = 0;
            for (int next = in.read(); next >= 0; previous = next, next = in.read()) {
                if (mode == Mode.RAW) {
                    keys.put(keyOf(next));
                } else if (mode == Mode.TERMINAL && next == ESCAPE && in.ready()) {
                    readSequence();
                } else if (!isSilent(previous, next)) {
                    keys.put(keyOf(codeOf((char) next)));
                }
            }
        } catch (IOException closed) {
            // To the guest that is the end of the input too.
        }
    }

    private static boolean isSilent(int previous, int next) {
        return (previous == '\r' && next == '\n') || next == BYTE_ORDER_MARK || Character.isLowSurrogate((char) next);
    }

    private int codeOf(char character) {
        if (character == DELETE && mode == Mode.TERMINAL) {
            return '\b';
        }
        return character == '\n' ? '\r' : AtariCharset.encode(String.valueOf(character))[0] & 0xFF;
    }

    private void readSequence() throws IOException, InterruptedException {
        int opening = in.read();
        if (opening != '[' && opening != 'O') {
            keys.put(keyOf(ESCAPE));
            keys.put(keyOf(codeOf((char) opening)));
            return;
        }
        StringBuilder sequence = new StringBuilder();
        int next;
        do {
            next = in.read();
            sequence.append((char) next);
        } while (next >= ' ' && next < '@');
        Key key = SEQUENCES.get(sequence.toString());
        if (key != null) {
            keys.put(key.scancode() << Short.SIZE | (key == Key.DELETE ? DELETE : 0));
        }
    }
}
