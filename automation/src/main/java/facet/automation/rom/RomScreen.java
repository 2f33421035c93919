package facet.automation.rom;

import facet.gem.geometry.Rect;
import facet.gem.linea.LineAVariables;
import facet.gem.memory.SystemVariables;
import facet.gem.vdi.ScreenPixels;
import facet.gem.vdi.raster.Surface;
import facet.hardware.Board;
import facet.hardware.memory.Memory;
import facet.hardware.video.Resolution;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The logical screen, with what lies under the pointer taken from Line-A's save block. */
final class RomScreen implements ScreenPixels {
    // Bits of SAVE_STAT.
    private static final int VALID = 1;
    private static final int TWO_COLUMNS = 2;

    private final Board board;
    private final Memory memory;
    private final Supplier<@Nullable LineAVariables> lineA;

    RomScreen(Board board, Memory memory, Supplier<@Nullable LineAVariables> lineA) {
        this.board = board;
        this.memory = memory;
        this.lineA = lineA;
    }

    int address() {
        return memory.readLong(SystemVariables.V_BAS_AD);
    }

    @Override
    public Rect bounds() {
        return new Rect(0, 0, board.resolution().width(), board.resolution().height());
    }

    @Override
    public int planes() {
        return board.resolution().planes();
    }

    @Override
    public int pixel(int x, int y) {
        Resolution mode = board.resolution();
        Surface screen = new Surface(memory, address(), Surface.columnsFor(mode.width()), mode.height(), mode.planes());
        LineAVariables variables = lineA.get();
        int status = variables == null ? 0 : memory.readByte(variables.address(LineAVariables.SAVE_STAT));
        if (variables == null || (status & VALID) == 0) {
            return screen.pixel(x, y);
        }
        int columns = (status & TWO_COLUMNS) != 0 ? 2 : 1;
        int rows = variables.word(LineAVariables.SAVE_LEN);
        int distance = screen.addressOf(Surface.columnOf(x), y, 0) - variables.longWord(LineAVariables.SAVE_ADDR);
        int row = distance / screen.bytesPerRow();
        int column = distance % screen.bytesPerRow() / (mode.planes() * Short.BYTES);
        if (distance < 0 || row >= rows || column >= columns) {
            return screen.pixel(x, y);
        }
        // The block holds one plane after another.
        int colour = 0;
        for (int plane = 0; plane < mode.planes(); plane++) {
            int word =
                    variables.word(LineAVariables.SAVE_AREA + ((plane * rows + row) * columns + column) * Short.BYTES);
            colour |= (word & Surface.bitOf(x)) != 0 ? 1 << plane : 0;
        }
        return colour;
    }
}
