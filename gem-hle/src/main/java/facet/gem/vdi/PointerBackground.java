package facet.gem.vdi;

import facet.gem.geometry.Rect;
import facet.gem.linea.LineAVariables;
import facet.gem.vdi.raster.Surface;
import facet.hardware.memory.Memory;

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
        memory.writeByte(lineA.address(LineAVariables.SAVE_STAT), VALID | TWO_COLUMNS);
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
        memory.writeByte(lineA.address(LineAVariables.SAVE_STAT), 0);
    }

    /** The pixel as it would be without the pointer. */
    int pixel(Surface screen, int x, int y) {
        int distance = screen.addressOf(Surface.columnOf(x), y, 0) - screenRow(screen, 0);
        int row = distance / screen.bytesPerRow();
        int offset = distance % screen.bytesPerRow();
        if (distance < 0 || offset >= rowBytes(screen) || row >= rows()) {
            return screen.pixel(x, y);
        }
        return new Surface(memory, savedRow(screen, row) + offset, 1, 1, screen.planes()).pixel(x % Short.SIZE, 0);
    }

    private int rows() {
        boolean valid = (memory.readByte(lineA.address(LineAVariables.SAVE_STAT)) & VALID) != 0;
        return valid ? Math.min(lineA.word(LineAVariables.SAVE_LEN), SIDE) : 0;
    }

    private int screenRow(Surface screen, int row) {
        return lineA.longWord(LineAVariables.SAVE_ADDR) + row * screen.bytesPerRow();
    }

    private int savedRow(Surface screen, int row) {
        return lineA.address(LineAVariables.SAVE_AREA) + row * rowBytes(screen);
    }

    private static int rowBytes(Surface screen) {
        return COLUMNS * screen.planes() * Short.BYTES;
    }
}
