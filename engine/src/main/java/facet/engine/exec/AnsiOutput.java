package facet.engine.exec;

import facet.tos.console.Vt52Parser;
import java.io.OutputStream;

/** The console on a terminal, with the sequences of ECMA-48 and the VT100 for the VT52's. */
final class AnsiOutput extends Vt52Output {
    private static final String CSI = "\033[";

    private boolean modesChanged;
    private boolean lineIsOpen;

    AnsiOutput(OutputStream stream) {
        super(stream);
    }

    @Override
    void character(char character) {
        print(String.valueOf(character));
        lineIsOpen = true;
    }

    @Override
    void control(int code) {
        switch (code) {
            case Vt52Parser.BELL, '\b', '\t', '\r' -> print(Character.toString(code));
            case '\n', Vt52Parser.VERTICAL_TAB, '\f' -> {
                print("\n");
                lineIsOpen = false;
            }
            default -> {}
        }
    }

    @Override
    void command(char letter) {
        modesChanged |= letter == 'f' || letter == 'p' || letter == 'w';
        print(
                switch (letter) {
                    case 'A', 'B', 'C', 'D', 'H', 'J', 'K' -> CSI + letter;
                    case 'E' -> CSI + "H" + CSI + "J";
                    case 'I' -> "\033M";
                    case 'L', 'M' -> CSI + letter + "\r";
                    case 'd' -> CSI + "1J";
                    case 'e' -> CSI + "?25h";
                    case 'f' -> CSI + "?25l";
                    case 'j' -> "\0337";
                    case 'k' -> "\0338";
                    case 'l' -> CSI + "2K\r";
                    case 'o' -> CSI + "1K";
                    case 'p' -> CSI + "7m";
                    case 'q' -> CSI + "27m";
                    case 'v' -> CSI + "?7h";
                    case 'w' -> CSI + "?7l";
                    default -> "";
                });
    }

    @Override
    void position(int row, int column) {
        print(CSI + (row + 1) + ";" + (column + 1) + "H");
    }

    /** Leaves the terminal fit for the shell's prompt. */
    @Override
    void finish() {
        if (modesChanged) {
            "eqv".chars().forEach(letter -> command((char) letter));
        }
        if (lineIsOpen) {
            control('\n');
        }
    }
}
