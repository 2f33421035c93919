package facet.gem.primitives;

import static facet.math.Limits.clamp;
import static facet.tos.memory.LineAVariables.COPYTRAN;
import static facet.tos.memory.LineAVariables.MFILL;
import static facet.tos.memory.LineAVariables.PATPTR;

import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.gem.kernel.Arguments;
import facet.gem.primitives.BitBlock.Form;
import facet.gem.primitives.BitBlock.Halftone;
import facet.gem.vdi.Vdi;
import facet.gem.vdi.raster.FillPattern;
import facet.hardware.bus.Memory;
import facet.tos.call.VdiCall;
import facet.tos.memory.LineAVariables;
import facet.tos.raster.LogicOperation;
import facet.tos.raster.Mfdb;
import facet.tos.raster.Surface;
import facet.tos.raster.WritingMode;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The two calls that copy rasters. */
final class Copies {
    /** In a BITBLT structure. The five fields of a form, and the four of the pattern, follow each other. */
    private static final int B_WD = 0;

    private static final int B_HT = 2;
    private static final int PLANE_CT = 4;
    private static final int FG_COL = 6;
    private static final int BG_COL = 8;
    private static final int OP_TAB = 10;
    private static final int S_XMIN = 14;
    private static final int D_XMIN = 28;
    private static final int P_ADDR = 42;

    private static final int MOST_PLANES = 16;
    private static final int THROUGH_PATTERN = 0x10;
    private static final LogicOperation[] OPERATIONS = LogicOperation.values();

    private final Settings settings;
    private final Memory memory;
    private final LineAVariables lineA;
    private final Vdi vdi;

    Copies(Settings settings, Vdi vdi) {
        this.settings = settings;
        this.vdi = vdi;
        memory = settings.memory();
        lineA = settings.lineA();
    }

    /** Each plane's bits of the two colours choose its operation from the table. */
    void bitBlock(int block) {
        Arguments pattern = new Arguments(memory, block + P_ADDR);
        int foreground = memory.readWord(block + FG_COL);
        int background = memory.readWord(block + BG_COL);
        byte[] table = memory.readBytes(block + OP_TAB, 4);
        new BitBlock(
                        memory,
                        memory.readShort(block + B_WD),
                        memory.readShort(block + B_HT),
                        form(new Arguments(memory, block + S_XMIN)),
                        form(new Arguments(memory, block + D_XMIN)),
                        new Halftone(pattern.longword(), pattern.word(), pattern.word(), pattern.word()))
                .copy(
                        clamp(memory.readShort(block + PLANE_CT), 0, MOST_PLANES),
                        plane -> OPERATIONS[table[(foreground >> plane & 1) * 2 + (background >> plane & 1)] & 0x0F],
                        settings.meter());
    }

    private static Form form(Arguments fields) {
        return new Form(
                new Point(fields.word(), fields.word()),
                fields.longword(),
                fields.word(),
                fields.word(),
                fields.word());
    }

    /** As vro_cpyfm, or as vrt_cpyfm if COPYTRAN is set. */
    void rasterForm() {
        VdiCall arrays = settings.arrays();
        Mfdb to = new Mfdb(memory, arrays.secondAddress());
        Surface source = surface(new Mfdb(memory, arrays.firstAddress()));
        Surface destination = surface(to);
        boolean transparent = lineA.word(COPYTRAN) != 0;
        int mode = arrays.intin(0);
        IntFunction<LogicOperation> operations = operations(mode & ~THROUGH_PATTERN, transparent);
        if (operations == null
                || destination.planes() > MOST_PLANES
                || source.planes() != (transparent ? 1 : destination.planes())) {
            return;
        }
        Rect from = arrays.rectangle(0);
        Rect whole = Rect.at(arrays.rectangle(2).origin(), from.width(), from.height());
        Rect area = to.isScreen() ? whole.intersect(settings.clipped().clip()) : whole;
        Point start = from.translate(area.x() - whole.x(), area.y() - whole.y()).origin();
        new BitBlock(
                        memory,
                        area.width(),
                        area.height(),
                        Form.of(source, start, transparent),
                        Form.of(destination, area.origin(), false),
                        (mode & THROUGH_PATTERN) != 0 ? fillPattern() : Halftone.NONE)
                .copy(destination.planes(), operations, settings.meter());
    }

    private @Nullable IntFunction<LogicOperation> operations(int mode, boolean transparent) {
        if (!transparent) {
            LogicOperation operation = LogicOperation.numbered(mode);
            return operation == null ? null : plane -> operation;
        }
        WritingMode writing = WritingMode.numbered(mode);
        int set = vdi.pixelOf(settings.arrays().intin(1));
        int clear = vdi.pixelOf(settings.arrays().intin(2));
        return writing == null ? null : plane -> LogicOperation.of(writing, set, clear, plane);
    }

    private Halftone fillPattern() {
        int planeBytes = FillPattern.ROWS * Short.BYTES;
        return new Halftone(
                lineA.longWord(PATPTR), Short.BYTES, lineA.word(MFILL) != 0 ? planeBytes : 0, planeBytes - Short.BYTES);
    }

    private Surface surface(Mfdb form) {
        return form.isScreen() ? settings.screen() : form.surface();
    }
}
