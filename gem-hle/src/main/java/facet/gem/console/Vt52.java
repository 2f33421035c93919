package facet.gem.console;

import facet.gem.cost.Cost;
import facet.gem.cost.Meter;
import facet.gem.geometry.Point;
import facet.hardware.bus.Memory;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.console.Vt52Parser;
import facet.tos.memory.LineAVariables;
import facet.tos.system.DrawingObserver;
import java.util.function.IntConsumer;

/** Carries out the console's control characters and escape sequences. */
public final class Vt52 implements Stateful {

    private static final int TAB_COLUMNS = 8;
    private static final int COLOUR_MASK = 0x0F;

    private final LineAVariables lineA;
    private final Meter meter;
    private final Cells cells;
    private final Cursor cursor;
    private final Runnable bell;
    private final Vt52Parser parser = new Vt52Parser();
    private IntConsumer listener = code -> {};

    public Vt52(Memory memory, LineAVariables lineA, Meter meter, DrawingObserver observer, Runnable bell) {
        this.lineA = lineA;
        this.meter = meter;
        this.bell = bell;
        cells = new Cells(memory, lineA, meter, observer);
        cursor = new Cursor(lineA, cells);
    }

    /** As at power-on, for the screen that the Line-A variables describe. It draws nothing. */
    public void reset() {
        parser.reset();
        lineA.setWords(LineAVariables.V_COL_BG, 0);
        lineA.setWords(LineAVariables.V_COL_FG, -1);
        cursor.reset();
    }

    /** {@code characters} hears every code that is written. */
    public void connect(IntConsumer characters) {
        listener = characters;
    }

    public Cursor cursor() {
        return cursor;
    }

    public void write(int code) {
        listener.accept(code);
        meter.charge(Cost.CONSOLE_CHARACTER);
        cursor.lift();
        switch (parser.next(code)) {
            case CHARACTER -> print(code, cursor.place());
            case CONTROL -> control(code, cursor.place());
            case COMMAND -> command(code, cursor.place());
            case POSITION -> cursor.moveTo(Vt52Parser.column(code), parser.row());
            case UNFINISHED -> {}
            case FOREGROUND -> lineA.setWords(LineAVariables.V_COL_FG, code & COLOUR_MASK);
            case BACKGROUND -> lineA.setWords(LineAVariables.V_COL_BG, code & COLOUR_MASK);
        }
        cursor.putBack();
    }

    /** Shows any code as its glyph. */
    public void writeRaw(int code) {
        listener.accept(code);
        meter.charge(Cost.CONSOLE_CHARACTER);
        cursor.lift();
        print(code, cursor.place());
        cursor.putBack();
    }

    private void control(int code, Point at) {
        switch (code) {
            case Vt52Parser.BELL -> bell.run();
            case '\b' -> cursor.moveTo(at.x() - 1, at.y());
            case '\t' -> cursor.moveTo((at.x() / TAB_COLUMNS + 1) * TAB_COLUMNS, at.y());
            case '\n', Vt52Parser.VERTICAL_TAB, '\f' -> lineFeed(at.x(), at.y());
            case '\r' -> cursor.moveTo(0, at.y());
            default -> {}
        }
    }

    private void command(int code, Point at) {
        int column = at.x();
        int row = at.y();
        switch (code) {
            case 'A' -> cursor.moveTo(column, row - 1);
            case 'B' -> cursor.moveTo(column, row + 1);
            case 'C' -> cursor.moveTo(column + 1, row);
            case 'D' -> cursor.moveTo(column - 1, row);
            case 'H' -> cursor.moveTo(0, 0);
            case 'I' -> reverseLineFeed(column, row);
            case 'e' -> cursor.show();
            case 'f' -> cursor.hide();
            case 'j' -> cursor.savePlace();
            case 'k' -> cursor.restorePlace();
            case 'p', 'q' -> Mode.REVERSED.set(lineA, code == 'p');
            case 'v', 'w' -> Mode.WRAPPING.set(lineA, code == 'v');

            case 'E' -> {
                cells.eraseRows(0, cells.rows());
                cursor.moveTo(0, 0);
            }
            case 'J' -> {
                cells.erase(row, column, cells.columns());
                cells.eraseRows(row + 1, cells.rows());
            }
            case 'K' -> cells.erase(row, column, cells.columns());
            case 'L' -> {
                cells.insertRow(row);
                cursor.moveTo(0, row);
            }
            case 'M' -> {
                cells.deleteRow(row);
                cursor.moveTo(0, row);
            }
            case 'd' -> {
                cells.eraseRows(0, row);
                cells.erase(row, 0, column + 1);
            }
            case 'l' -> {
                cells.eraseRows(row, row + 1);
                cursor.moveTo(0, row);
            }
            case 'o' -> cells.erase(row, 0, column + 1);
            default -> {}
        }
    }

    private void print(int code, Point at) {
        if (!cells.draw(code, at, Mode.REVERSED.isOn(lineA))) {
            return;
        }
        if (at.x() == cells.columns() - 1 && Mode.WRAPPING.isOn(lineA)) {
            lineFeed(0, at.y());
        } else {
            cursor.moveTo(at.x() + 1, at.y());
        }
    }

    private void lineFeed(int column, int row) {
        if (row == cells.rows() - 1) {
            cells.deleteRow(0);
        }
        cursor.moveTo(column, row + 1);
    }

    private void reverseLineFeed(int column, int row) {
        if (row == 0) {
            cells.insertRow(0);
        }
        cursor.moveTo(column, row - 1);
    }

    @Override
    public void exchange(State state) {
        parser.exchange(state);
    }
}
