package facet.gem.vdi;

import facet.gem.geometry.Rect;
import facet.hardware.bus.Memory;
import facet.tos.memory.LineAVariables;
import facet.tos.raster.Surface;

/** The pixels under the pointer, in Line-A's save block: up to 16 rows of two columns. */
public final class PointerBackground {
    static final int SIDE = 16;

    private static final int COLUMNS = 2;

    // Bits of SAVE_STAT, which is a byte.
    private static final int VALID = 1;
    private static final int TWO_COLUMNS = 2;

    private final Memory memory;
    private final LineAVariables lineA;

    public PointerBackground(Memory memory, LineAVariables lineA) {
        this.memory = memory;
        this.lineA = lineA;
    }

    /** Keeps what lies under {@code sprite}, which is on the screen and not empty. */
    public void save(Surface screen, Rect sprite) {
        int column = Math.min(Surface.columnOf(sprite.x()), screen.columns() - COLUMNS);
        lineA.setLongWord(LineAVariables.SAVE_ADDR, screen.addressOf(column, sprite.y(), 0));
        lineA.setWords(LineAVariables.SAVE_LEN, sprite.height());
        lineA.setByte(LineAVariables.SAVE_STAT, VALID | TWO_COLUMNS);
        for (int row = 0; row < rows(); row++) {
            memory.writeBytes(savedRow(screen, row), memory.readBytes(screenRow(screen, row), rowBytes(screen)));
        }
    }

    /** Puts the pixels back, if any are kept. */
    public void restore(Surface screen) {
        for (int row = 0; row < rows(); row++) {
            memory.writeBytes(screenRow(screen, row), memory.readBytes(savedRow(screen, row), rowBytes(screen)));
        }
        forget();
    }

    public void forget() {
        lineA.setByte(LineAVariables.SAVE_STAT, 0);
    }

    /** The kept pixels, two columns wide. */
    Surface pixels(Surface screen) {
        return new Surface(memory, savedRow(screen, 0), COLUMNS, rows(), screen.planes());
    }

    /** Where on the screen the first of them belongs. */
    int screenAddress() {
        return lineA.longWord(LineAVariables.SAVE_ADDR);
    }

    private int rows() {
        boolean valid = (lineA.unsignedByte(LineAVariables.SAVE_STAT) & VALID) != 0;
        return valid ? Math.min(lineA.word(LineAVariables.SAVE_LEN), SIDE) : 0;
    }

    private int screenRow(Surface screen, int row) {
        return screenAddress() + row * screen.bytesPerRow();
    }

    private int savedRow(Surface screen, int row) {
        return lineA.address(LineAVariables.SAVE_AREA) + row * rowBytes(screen);
    }

    private static int rowBytes(Surface screen) {
        return COLUMNS * screen.planes() * Short.BYTES;
    }
}
