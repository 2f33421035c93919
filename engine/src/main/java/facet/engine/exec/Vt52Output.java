package facet.engine.exec;

import facet.text.AtariCharset;
import facet.tos.console.Vt52Parser;
import java.io.OutputStream;

/** Takes the console's codes as characters, controls and escape sequences. None reaches the host as it is. */
abstract class Vt52Output extends Output {

    private static final int DELETE = 0x7F;

    private final Vt52Parser parser = new Vt52Parser();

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
        switch (parser.next(code)) {
            case CHARACTER -> {
                if (code != DELETE) {
                    character(AtariCharset.toUnicode(code));
                }
            }
            case CONTROL -> control(code);
            case COMMAND -> command((char) code);
            case POSITION -> position(Math.max(parser.row(), 0), Math.max(Vt52Parser.column(code), 0));
            // The colours are numbers in the guest's palette, and mean nothing on the host.
            case FOREGROUND, BACKGROUND, UNFINISHED -> {}
        }
    }
}
