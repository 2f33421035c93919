package facet.tos.raster;

import static facet.math.Limits.clamp;

import facet.gem.geometry.Point;
import facet.hardware.bus.Memory;
import java.util.List;
import java.util.stream.IntStream;

/** Line-A's BITBLT structure. */
public record BitBlockTable(Memory memory, int address) {
    public static final int MOST_PLANES = 16;

    private static final int B_WD = 0;
    private static final int B_HT = 2;
    private static final int PLANE_CT = 4;
    private static final int FG_COL = 6;
    private static final int BG_COL = 8;
    private static final int OP_TAB = 10;
    private static final int S_XMIN = 14;
    private static final int D_XMIN = 28;
    private static final int P_ADDR = 42;
    private static final int P_NXLN = 46;
    private static final int P_NXPL = 48;
    private static final int P_MASK = 50;

    // After a form's XMIN.
    private static final int YMIN = 2;
    private static final int FORM = 4;
    private static final int NXWD = 8;
    private static final int NXLN = 10;
    private static final int NXPL = 12;

    private static final LogicOperation[] OPERATIONS = LogicOperation.values();

    /** A form, its steps in bytes, and the block's corner in it. */
    public record Form(Point corner, int address, int nextWord, int nextLine, int nextPlane) {
        public static Form of(Surface surface, Point corner, boolean onePlane) {
            int nextWord = surface.planes() * Short.BYTES;
            return new Form(corner, surface.address(), nextWord, surface.bytesPerRow(), onePlane ? 0 : Short.BYTES);
        }

        public int addressOf(int column, int row, int plane) {
            return address + (corner.y() + row) * nextLine + column * nextWord + plane * nextPlane;
        }
    }

    /** Words that the source is ANDed with, anchored to the destination. At address 0 there are none. */
    public record Halftone(int address, int nextLine, int nextPlane, int mask) {
        public static final Halftone NONE = new Halftone(0, 0, 0, 0);

        public int word(Memory memory, int y, int plane) {
            return address == 0
                    ? Surface.WORD_MASK
                    : memory.readWord(address + plane * nextPlane + (y * nextLine & mask));
        }
    }

    public int width() {
        return word(B_WD);
    }

    public int height() {
        return word(B_HT);
    }

    /** One for each plane, whose bits of the two colours choose it from the table. */
    public List<LogicOperation> operations() {
        return IntStream.range(0, clamp(word(PLANE_CT), 0, MOST_PLANES))
                .map(plane -> (word(FG_COL) >> plane & 1) * 2 + (word(BG_COL) >> plane & 1))
                .mapToObj(entry -> OPERATIONS[memory.readByte(address + OP_TAB + entry) & 0x0F])
                .toList();
    }

    public Form source() {
        return form(S_XMIN);
    }

    public Form destination() {
        return form(D_XMIN);
    }

    public Halftone halftone() {
        return new Halftone(memory.readLong(address + P_ADDR), word(P_NXLN), word(P_NXPL), word(P_MASK));
    }

    private Form form(int start) {
        return new Form(
                new Point(word(start), word(start + YMIN)),
                memory.readLong(address + start + FORM),
                word(start + NXWD),
                word(start + NXLN),
                word(start + NXPL));
    }

    private int word(int field) {
        return memory.readShort(address + field);
    }
}
