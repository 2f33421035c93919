package facet.engine.rom;

import facet.gem.geometry.Rect;
import facet.hardware.bus.Memory;
import facet.hardware.video.Resolution;
import facet.m68k.BusError;
import facet.tos.memory.LineAVariables;
import facet.tos.memory.SystemVariables;
import facet.tos.raster.ScreenPixels;
import facet.tos.raster.Surface;
import org.jspecify.annotations.Nullable;

/** The logical screen, seen through the pointer by Line-A's save block. It holds until the guest runs again. */
final class RomScreen implements ScreenPixels {
    private final Surface screen;
    private final @Nullable SaveBlock saved;

    RomScreen(Resolution mode, Memory memory, @Nullable LineAVariables lineA) {
        int address = memory.readLong(SystemVariables.V_BAS_AD);
        screen = new Surface(memory, address, Surface.columnsFor(mode.width()), mode.height(), mode.planes());
        saved = lineA == null ? null : SaveBlock.of(memory, lineA);
    }

    int address() {
        return screen.address();
    }

    @Override
    public Rect bounds() {
        return screen.bounds();
    }

    @Override
    public int planes() {
        return screen.planes();
    }

    @Override
    public int pixel(int x, int y) {
        if (saved == null) {
            return screen.pixel(x, y);
        }
        int distance = screen.addressOf(Surface.columnOf(x), y, 0) - saved.screenAddress();
        int row = distance / screen.bytesPerRow();
        int column = distance % screen.bytesPerRow() / (planes() * Short.BYTES);
        if (distance < 0 || row >= saved.rows() || column >= saved.columns()) {
            return screen.pixel(x, y);
        }
        int colour = 0;
        for (int plane = 0; plane < planes(); plane++) {
            colour |= (saved.word(column, row, plane) & Surface.bitOf(x)) != 0 ? 1 << plane : 0;
        }
        return colour;
    }

    /** What lies under the pointer, one plane after another. */
    private record SaveBlock(LineAVariables lineA, int screenAddress, int columns, int rows) {
        // Bits of SAVE_STAT.
        private static final int VALID = 1;
        private static final int TWO_COLUMNS = 2;

        /** Null while it holds nothing. */
        static @Nullable SaveBlock of(Memory memory, LineAVariables lineA) {
            try {
                int status = memory.readByte(lineA.address(LineAVariables.SAVE_STAT));
                if ((status & VALID) == 0) {
                    return null;
                }
                int columns = (status & TWO_COLUMNS) != 0 ? 2 : 1;
                return new SaveBlock(
                        lineA, lineA.longWord(LineAVariables.SAVE_ADDR), columns, lineA.word(LineAVariables.SAVE_LEN));
            } catch (BusError wildPointer) {
                return null;
            }
        }

        int word(int column, int row, int plane) {
            return lineA.word(LineAVariables.SAVE_AREA + ((plane * rows + row) * columns + column) * Short.BYTES);
        }
    }
}
