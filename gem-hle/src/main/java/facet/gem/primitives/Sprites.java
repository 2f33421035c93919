package facet.gem.primitives;

import facet.gem.cost.Cost;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.gem.vdi.PointerBackground;
import facet.gem.vdi.raster.Canvas;
import facet.hardware.bus.Memory;
import facet.tos.memory.LineAVariables;
import facet.tos.raster.LogicOperation;
import facet.tos.raster.Stencil;
import java.util.function.IntBinaryOperator;

/** Programs' own sprites, each with a block that keeps what lies under it. */
record Sprites(Settings settings) {
    private static final int SIDE = 16;

    /** In a sprite definition block. Each row has a word of the mask and then one of the image. */
    private static final int X_HOT = 0;

    private static final int Y_HOT = 2;
    private static final int FORMAT = 4;
    private static final int BACKGROUND = 6;
    private static final int FOREGROUND = 8;
    private static final int ROWS = 10;

    void draw(Point at, int definition, int saveBlock) {
        Memory memory = settings.memory();
        Point topLeft =
                new Point(at.x() - memory.readShort(definition + X_HOT), at.y() - memory.readShort(definition + Y_HOT));
        Canvas canvas = new Canvas(settings.screen(), Rect.at(topLeft, SIDE, SIDE), settings.meter());
        if (canvas.clip().isEmpty()) {
            background(saveBlock).forget();
            return;
        }
        background(saveBlock).save(canvas.surface(), canvas.clip());
        int foreground = memory.readWord(definition + FOREGROUND);
        Stencil mask = stencil(definition, (back, front) -> back);
        Stencil image = stencil(definition, (back, front) -> front);
        new Colouring(foreground, memory.readWord(definition + BACKGROUND), LogicOperation.S_ONLY)
                .stamp(canvas, topLeft, image, mask);
        boolean inverts = memory.readShort(definition + FORMAT) < 0;
        new Colouring(foreground, 0, inverts ? LogicOperation.S_XOR_D : LogicOperation.S_ONLY)
                .stamp(canvas, topLeft, image, stencil(definition, (back, front) -> front & ~back));
    }

    void undraw(int saveBlock) {
        background(saveBlock).restore(settings.screen());
        settings.meter().charge(Cost.POINTER_HIDDEN);
    }

    private Stencil stencil(int definition, IntBinaryOperator ofMaskAndImage) {
        return Stencil.ofWords(SIDE, SIDE, (column, y) -> {
            int row = settings.memory().readLong(definition + ROWS + y * Integer.BYTES);
            return ofMaskAndImage.applyAsInt(row >> Short.SIZE, row);
        });
    }

    /** A save block is laid out as the pointer's own, which begins at SAVE_LEN. */
    private PointerBackground background(int saveBlock) {
        Memory memory = settings.memory();
        return new PointerBackground(memory, new LineAVariables(memory, saveBlock - LineAVariables.SAVE_LEN));
    }
}
