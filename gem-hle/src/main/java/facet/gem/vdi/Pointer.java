package facet.gem.vdi;

import static facet.gem.vdi.PointerBackground.SIDE;

import facet.gem.art.PointerForm;
import facet.gem.cost.Cost;
import facet.gem.cost.Meter;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.gem.vdi.raster.Canvas;
import facet.gem.vdi.raster.Ink;
import facet.hardware.bus.Memory;
import facet.tos.memory.LineAVariables;
import facet.tos.raster.Stencil;
import facet.tos.raster.Surface;
import facet.tos.raster.WritingMode;
import java.util.function.IntUnaryOperator;

/** The mouse pointer's sprite. All of its state is in the Line-A variables, where programs read and patch it. */
public final class Pointer {
    // Offsets in an MFORM.
    private static final int MF_XHOT = 0;
    private static final int MF_YHOT = 2;
    private static final int MF_BG = 6;
    private static final int MF_FG = 8;
    private static final int MF_MASK = 10;
    private static final int MF_DATA = 42;

    // MASK_FORM has a word of each for every row.
    private static final int MASK = 0;
    private static final int DATA = 1;

    private final Memory memory;
    private final LineAVariables lineA;
    private final LogicalScreen screen;
    private final Palette palette;
    private final Meter meter;
    private final PointerBackground background;

    Pointer(Memory memory, LineAVariables lineA, LogicalScreen screen, Palette palette, Meter meter) {
        this.memory = memory;
        this.lineA = lineA;
        this.screen = screen;
        this.palette = palette;
        this.meter = meter;
        background = new PointerBackground(memory, lineA);
    }

    /** An arrow in the middle of the screen, hidden once. */
    void reset() {
        background.forget();
        setHideCount(1);
        lineA.setByte(LineAVariables.MOUSE_FLAG, 0);
        Rect screen = lineA.screen();
        lineA.setPointer(new Point((screen.width() - 1) / 2, (screen.height() - 1) / 2));
        setForm(PointerForm.ARROW);
    }

    public void setForm(PointerForm form) {
        setForm(
                form.hotSpot(),
                0,
                1,
                y -> form.mask().word(0, y),
                y -> form.data().word(0, y));
    }

    /** From an MFORM in guest memory. */
    public void setForm(int mformAddress) {
        setForm(
                new Point(memory.readWord(mformAddress + MF_XHOT), memory.readWord(mformAddress + MF_YHOT)),
                memory.readShort(mformAddress + MF_BG),
                memory.readShort(mformAddress + MF_FG),
                y -> memory.readWord(mformAddress + MF_MASK + y * Short.BYTES),
                y -> memory.readWord(mformAddress + MF_DATA + y * Short.BYTES));
    }

    /** Calls nest: each needs its {@link #show}. */
    public void hide() {
        if (!isHidden()) {
            meter.charge(Cost.POINTER_HIDDEN);
        }
        background.restore(screen.surface());
        setHideCount(Math.min(hideCount() + 1, Short.MAX_VALUE));
    }

    public void show() {
        if (hideCount() > 1) {
            setHideCount(hideCount() - 1);
        } else {
            showAtOnce();
        }
    }

    /** v_show_c, where a {@code reset} of 0 undoes all hiding. */
    public void show(int reset) {
        if (reset == 0) {
            showAtOnce();
        } else {
            show();
        }
    }

    /** Shows it however often it was hidden. */
    public void showAtOnce() {
        if (isHidden()) {
            setHideCount(0);
            redraw(lineA.pointer(), meter);
        }
    }

    public boolean isHidden() {
        return hideCount() > 0;
    }

    /** For each vertical blank: redraws it if the routine of vex_curv has asked for that. No process pays. */
    public void follow() {
        boolean asked = lineA.unsignedByte(LineAVariables.CUR_FLAG) != 0;
        if (asked && !isHidden() && lineA.unsignedByte(LineAVariables.MOUSE_FLAG) == 0) {
            redraw(new Point(lineA.word(LineAVariables.CUR_X), lineA.word(LineAVariables.CUR_Y)), new Meter());
        }
    }

    private void setForm(Point hotSpot, int maskPen, int dataPen, IntUnaryOperator mask, IntUnaryOperator data) {
        lineA.setWords(LineAVariables.M_POS_HX, hotSpot.x() % SIDE);
        lineA.setWords(LineAVariables.M_POS_HY, hotSpot.y() % SIDE);
        lineA.setWords(LineAVariables.M_PLANES, 1);
        lineA.setWords(LineAVariables.M_CDB_BG, palette.pixelOf(maskPen));
        lineA.setWords(LineAVariables.M_CDB_FG, palette.pixelOf(dataPen));
        for (int y = 0; y < SIDE; y++) {
            lineA.setWords(formWord(y, MASK), mask.applyAsInt(y));
            lineA.setWords(formWord(y, DATA), data.applyAsInt(y));
        }
        if (!isHidden()) {
            redraw(lineA.pointer(), meter);
        }
    }

    private void redraw(Point at, Meter payer) {
        Surface surface = screen.surface();
        background.restore(surface);
        lineA.setByte(LineAVariables.CUR_FLAG, 0);
        Point topLeft =
                new Point(at.x() - lineA.word(LineAVariables.M_POS_HX), at.y() - lineA.word(LineAVariables.M_POS_HY));
        Canvas canvas = new Canvas(surface, Rect.at(topLeft, SIDE, SIDE), payer);
        if (!canvas.clip().isEmpty()) {
            background.save(surface, canvas.clip());
            canvas.stamp(topLeft, form(MASK), ink(LineAVariables.M_CDB_BG));
            canvas.stamp(topLeft, form(DATA), ink(LineAVariables.M_CDB_FG));
        }
    }

    private Stencil form(int part) {
        return Stencil.ofWords(SIDE, SIDE, (column, y) -> lineA.word(formWord(y, part)));
    }

    private Ink ink(int colourVariable) {
        return new Ink(lineA.word(colourVariable), WritingMode.TRANSPARENT);
    }

    private static int formWord(int y, int part) {
        return LineAVariables.MASK_FORM + (2 * y + part) * Short.BYTES;
    }

    private int hideCount() {
        return Math.max(lineA.word(LineAVariables.M_HID_CT), 0);
    }

    private void setHideCount(int count) {
        lineA.setWords(LineAVariables.M_HID_CT, count);
    }
}
