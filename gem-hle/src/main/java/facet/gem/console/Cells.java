package facet.gem.console;

import static facet.math.Limits.clamp;

import facet.gem.cost.Cost;
import facet.gem.cost.Meter;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.bus.Memory;
import facet.text.AtariCharset;
import facet.tos.memory.LineAVariables;
import facet.tos.memory.SystemVariables;
import facet.tos.system.DrawingObserver;

/** The screen as a grid of characters. Its shape, font and colours are the Line-A variables, which programs change. */
final class Cells {
    private static final int WIDTH = Byte.SIZE;
    // Wild variables must not make a screen that takes long to fill.
    private static final int MOST_CELLS = 128;
    private static final int TALLEST = 32;

    private final Memory memory;
    private final LineAVariables lineA;
    private final Meter meter;
    private final DrawingObserver observer;

    Cells(Memory memory, LineAVariables lineA, Meter meter, DrawingObserver observer) {
        this.memory = memory;
        this.lineA = lineA;
        this.meter = meter;
        this.observer = observer;
    }

    int columns() {
        return clamp(lineA.word(LineAVariables.V_CEL_MX) + 1, 1, MOST_CELLS);
    }

    int rows() {
        return clamp(lineA.word(LineAVariables.V_CEL_MY) + 1, 1, MOST_CELLS);
    }

    /** Of the first plane's top line. Two cells share each word. */
    int address(int column, int row) {
        return memory.readLong(SystemVariables.V_BAS_AD)
                + lineA.word(LineAVariables.V_CUR_OFF)
                + row * height() * bytesPerLine()
                + column / 2 * lineA.planes() * Short.BYTES
                + column % 2;
    }

    /** False if the font lacks the character. */
    boolean draw(int code, Point cell, boolean reversed) {
        int first = lineA.word(LineAVariables.V_FNT_ST);
        if (code < first || code > lineA.word(LineAVariables.V_FNT_ND)) {
            return false;
        }
        int left = memory.readWord(lineA.longWord(LineAVariables.V_OFF_AD) + (code - first) * Short.BYTES);
        int glyph = lineA.longWord(LineAVariables.V_FNT_AD) + left / Byte.SIZE;
        int formWidth = lineA.word(LineAVariables.V_FNT_WD);
        int address = address(cell.x(), cell.y());
        for (int y = 0; y < height(); y++) {
            int bits = memory.readByte(glyph + y * formWidth);
            paint(address + y * bytesPerLine(), reversed ? ~bits : bits);
        }
        observer.textDrawn(
                String.valueOf(AtariCharset.toUnicode(code)), pixels(cell.x(), cell.y(), 1, 1), lineA.screen());
        return true;
    }

    void invert(Point cell) {
        int address = address(cell.x(), cell.y());
        for (int y = 0; y < height(); y++) {
            for (int plane = 0; plane < lineA.planes(); plane++) {
                int at = address + y * bytesPerLine() + plane * Short.BYTES;
                memory.writeByte(at, memory.readByte(at) ^ 0xFF);
            }
        }
    }

    /** From column {@code from} up to but without {@code end}. */
    void erase(int row, int from, int end) {
        int height = height();
        int bytesPerLine = bytesPerLine();
        int planes = lineA.planes();
        int background = lineA.word(LineAVariables.V_COL_BG);
        for (int column = from; column < end; column++) {
            int address = address(column, row);
            for (int plane = 0; plane < planes; plane++) {
                for (int y = 0; y < height; y++) {
                    memory.writeByte(address + y * bytesPerLine + plane * Short.BYTES, spread(background, plane));
                }
            }
        }
        meter.charge(Cost.BYTE_MOVED, (long) (end - from) * height * planes);
    }

    void eraseRows(int from, int end) {
        for (int row = from; row < end; row++) {
            erase(row, 0, columns());
        }
    }

    /** Moves the rows below it up, and leaves the last one blank. */
    void deleteRow(int row) {
        moveRows(row + 1, row, rows() - 1 - row);
        eraseRows(rows() - 1, rows());
    }

    void insertRow(int row) {
        moveRows(row, row + 1, rows() - 1 - row);
        eraseRows(row, row + 1);
    }

    private void moveRows(int from, int to, int count) {
        if (count > 0) {
            byte[] bytes = memory.readBytes(address(0, from), count * height() * bytesPerLine());
            memory.writeBytes(address(0, to), bytes);
            meter.charge(Cost.BYTE_MOVED, bytes.length);
            observer.pixelsMoved(pixels(0, from, columns(), count), new Point(0, to * height()));
        }
    }

    /** Eight pixels: the foreground colour where {@code bits} are set, and the background's elsewhere. */
    private void paint(int address, int bits) {
        int foreground = lineA.word(LineAVariables.V_COL_FG);
        int background = lineA.word(LineAVariables.V_COL_BG);
        for (int plane = 0; plane < lineA.planes(); plane++) {
            memory.writeByte(
                    address + plane * Short.BYTES,
                    (bits & spread(foreground, plane)) | (~bits & spread(background, plane)));
        }
    }

    private static int spread(int colour, int plane) {
        return (colour >> plane & 1) * 0xFF;
    }

    private Rect pixels(int column, int row, int columns, int rows) {
        return new Rect(column * WIDTH, row * height(), columns * WIDTH, rows * height());
    }

    private int height() {
        return lineA.size(LineAVariables.V_CEL_HT, TALLEST);
    }

    private int bytesPerLine() {
        return lineA.size(LineAVariables.BYTES_LIN, MOST_CELLS * LineAVariables.MOST_PLANES);
    }
}
