package facet.gem.primitives;

import static facet.tos.memory.LineAVariables.COPYTRAN;
import static facet.tos.memory.LineAVariables.MFILL;
import static facet.tos.memory.LineAVariables.PATPTR;

import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.gem.vdi.Vdi;
import facet.gem.vdi.raster.FillPattern;
import facet.hardware.bus.Memory;
import facet.tos.call.VdiCall;
import facet.tos.memory.LineAVariables;
import facet.tos.raster.BitBlockTable;
import facet.tos.raster.BitBlockTable.Form;
import facet.tos.raster.BitBlockTable.Halftone;
import facet.tos.raster.LogicOperation;
import facet.tos.raster.Mfdb;
import facet.tos.raster.Surface;
import facet.tos.raster.WritingMode;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The two calls that copy rasters. */
final class Copies {
    private static final int THROUGH_PATTERN = 0x10;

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

    void bitBlock(int address) {
        BitBlockTable table = new BitBlockTable(memory, address);
        List<LogicOperation> operations = table.operations();
        new BitBlock(memory, table.width(), table.height(), table.source(), table.destination(), table.halftone())
                .copy(operations.size(), operations::get, settings.meter());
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
                || destination.planes() > BitBlockTable.MOST_PLANES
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
