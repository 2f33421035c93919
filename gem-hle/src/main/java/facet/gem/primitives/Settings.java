package facet.gem.primitives;

import static facet.math.Limits.clamp;
import static facet.tos.memory.LineAVariables.CLIP;
import static facet.tos.memory.LineAVariables.COLBIT0;
import static facet.tos.memory.LineAVariables.CONTRL;
import static facet.tos.memory.LineAVariables.LONGEST_SIDE;
import static facet.tos.memory.LineAVariables.MFILL;
import static facet.tos.memory.LineAVariables.MOST_PLANES;
import static facet.tos.memory.LineAVariables.PATMSK;
import static facet.tos.memory.LineAVariables.PATPTR;
import static facet.tos.memory.LineAVariables.V_REZ_VT;
import static facet.tos.memory.LineAVariables.WIDTH;
import static facet.tos.memory.LineAVariables.WRT_MODE;
import static facet.tos.memory.LineAVariables.XMAXCL;
import static facet.tos.memory.LineAVariables.XMINCL;

import facet.gem.cost.Meter;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.gem.vdi.raster.Canvas;
import facet.gem.vdi.raster.FillPattern;
import facet.gem.vdi.raster.Ink;
import facet.hardware.bus.Memory;
import facet.tos.call.VdiCall;
import facet.tos.memory.LineAVariables;
import facet.tos.memory.SystemVariables;
import facet.tos.raster.Surface;
import facet.tos.raster.WritingMode;
import java.util.Arrays;

/** What the variables say of the screen, the colour, the pattern and the clip. */
record Settings(Memory memory, LineAVariables lineA, Meter meter) {

    Surface screen() {
        return screen(lineA.size(V_REZ_VT, LONGEST_SIDE));
    }

    /** A program may change WIDTH, to draw into a picture of another shape. */
    private Surface screen(int height) {
        int planes = lineA.planes();
        int columns = clamp(lineA.word(WIDTH) / planes / Short.BYTES, 1, Surface.columnsFor(LONGEST_SIDE));
        return new Surface(memory, memory.readLong(SystemVariables.V_BAS_AD), columns, height, planes);
    }

    /** TOS does not stop at the last row, so a program may draw into a picture that is higher than the screen. */
    Surface screenAndBelow() {
        return screen(LONGEST_SIDE);
    }

    Canvas unclipped(Surface surface) {
        return new Canvas(surface, surface.bounds(), meter);
    }

    Canvas clipped(Surface surface) {
        if (lineA.word(CLIP) == 0) {
            return unclipped(surface);
        }
        return new Canvas(surface, between(point(XMINCL), point(XMAXCL)), meter);
    }

    Canvas clipped() {
        return clipped(screen());
    }

    /** Empty if the corners are the wrong way round. */
    static Rect between(Point topLeft, Point bottomRight) {
        return Rect.at(topLeft, bottomRight.x() - topLeft.x() + 1, bottomRight.y() - topLeft.y() + 1);
    }

    Point point(int xVariable) {
        return new Point(lineA.word(xVariable), lineA.word(xVariable + Short.BYTES));
    }

    /** CONTRL to PTSOUT lie as the pointers of a VDI parameter block do. */
    VdiCall arrays() {
        return new VdiCall(memory, lineA.address(CONTRL));
    }

    Ink ink() {
        int pixel = 0;
        for (int plane = 0; plane < MOST_PLANES; plane++) {
            pixel |= lineA.word(COLBIT0 + plane * Short.BYTES) != 0 ? 1 << plane : 0;
        }
        return ink(pixel);
    }

    Ink ink(int pixel) {
        WritingMode mode = WritingMode.numbered(lineA.word(WRT_MODE) + 1);
        return new Ink(pixel, mode == null ? WritingMode.REPLACE : mode);
    }

    /** A pattern may be higher than the VDI's, so each band of rows has its own part of it. */
    void fill(Canvas canvas, Rect area, Ink ink, boolean planeByPlane) {
        Rect visible = area.intersect(canvas.clip());
        int planes = planeByPlane && lineA.word(MFILL) != 0 ? canvas.surface().planes() : 1;
        int rows = FillPattern.ROWS;
        for (int top = visible.y() / rows * rows; top < visible.bottom() && !visible.isEmpty(); top += rows) {
            Rect band = new Rect(visible.x(), top, visible.width(), rows);
            canvas.fill(band.intersect(visible), pattern(top, planes), ink);
        }
    }

    private FillPattern pattern(int top, int planes) {
        int address = lineA.longWord(PATPTR);
        if (address == 0) {
            return FillPattern.SOLID;
        }
        int rows = FillPattern.ROWS;
        int mask = lineA.word(PATMSK);
        int[] words = new int[planes * rows];
        Arrays.setAll(words, i -> memory.readWord(address + (i / rows * rows + (top + i % rows & mask)) * Short.BYTES));
        return FillPattern.of(words);
    }
}
