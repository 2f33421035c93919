package facet.automation.exec;

import facet.text.AtariCharset;
import java.io.OutputStream;

/** Parts the console's codes into characters, controls and escape sequences. None reaches the host as it is. */
abstract class Vt52Output extends Output {
    static final int VERTICAL_TAB = 0x0B;

    private static final int ESCAPE = 0x1B;
    private static final int DELETE = 0x7F;

    private final StringBuilder sequence = new StringBuilder();
    private boolean inSequence;

    Vt52Output(OutputStream stream) {
        super(stream);
    }

    abstract void character(char character);

    abstract void control(int code);

    /** A sequence without parameters. */
    abstract void command(char letter);

    /** From 0. */
    abstract void position(int row, int column);

    @Override
    final void write(int code) {
        if (inSequence) {
            sequence.append((char) code);
            endSequenceIfWhole();
        } else if (code == ESCAPE) {
            inSequence = true;
        } else if (code < ' ' || code == DELETE) {
            control(code);
        } else {
            character(AtariCharset.toUnicode(code));
        }
    }

    /** The colours, b and c, are numbers in the guest's palette, and mean nothing on the host. */
    private void endSequenceIfWhole() {
        char letter = sequence.charAt(0);
        int parameters = letter == 'Y' ? 2 : letter == 'b' || letter == 'c' ? 1 : 0;
        if (sequence.length() <= parameters) {
            return;
        }
        if (letter == 'Y') {
            position(Math.max(sequence.charAt(1) - ' ', 0), Math.max(sequence.charAt(2) - ' ', 0));
        } else if (parameters == 0) {
            command(letter);
        }
        inSequence = false;
        sequence.setLength(0);
    }
}
