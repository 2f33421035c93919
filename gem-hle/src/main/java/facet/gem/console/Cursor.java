package facet.gem.console;

import static facet.math.Limits.clamp;

import facet.gem.geometry.Point;
import facet.tos.memory.LineAVariables;

/** The console's cursor. All of its state is in the Line-A variables. */
public final class Cursor {
    private static final int BLINK_FRAMES = 30;
    /** Cursconf's functions. */
    private static final int CURS_HIDE = 0;

    private static final int CURS_SHOW = 1;
    private static final int CURS_BLINK = 2;
    private static final int CURS_NOBLINK = 3;
    private static final int CURS_SETRATE = 4;
    private static final int CURS_GETRATE = 5;
    private static final int CURS_SETDELAY = 6;
    private static final int CURS_GETDELAY = 7;

    private final LineAVariables lineA;
    private final Cells cells;

    Cursor(LineAVariables lineA, Cells cells) {
        this.lineA = lineA;
        this.cells = cells;
    }

    /** At home and hidden, with every mode but blinking off. */
    void reset() {
        lineA.setByte(LineAVariables.V_STAT_0, 0);
        Mode.BLINKING.set(lineA, true);
        lineA.setWords(LineAVariables.V_HID_CNT, 1);
        lineA.setByte(LineAVariables.V_PERIOD, BLINK_FRAMES);
        lineA.setByte(LineAVariables.V_CUR_CT, BLINK_FRAMES);
        moveTo(0, 0);
    }

    /** Cursconf. */
    public int configure(int function, int value) {
        int result = 0;
        switch (function) {
            case CURS_HIDE -> hide();
            case CURS_SHOW -> show();
            case CURS_BLINK, CURS_NOBLINK -> {
                Mode.BLINKING.set(lineA, function == CURS_BLINK);
                putBack();
            }
            case CURS_SETRATE -> lineA.setByte(LineAVariables.V_PERIOD, value);
            case CURS_GETRATE -> result = lineA.unsignedByte(LineAVariables.V_PERIOD);
            case CURS_SETDELAY -> lineA.setByte(LineAVariables.V_DELAY, value);
            case CURS_GETDELAY -> result = lineA.unsignedByte(LineAVariables.V_DELAY);
            default -> {}
        }
        return result;
    }

    /** Called at each vertical blank. */
    public void blink() {
        if (Mode.CURSOR_ENABLED.isOn(lineA) && Mode.BLINKING.isOn(lineA)) {
            int left = lineA.unsignedByte(LineAVariables.V_CUR_CT) - 1;
            lineA.setByte(LineAVariables.V_CUR_CT, left != 0 ? left : lineA.unsignedByte(LineAVariables.V_PERIOD));
            if (left == 0) {
                setDrawn(!Mode.CURSOR_DRAWN.isOn(lineA));
            }
        }
    }

    public void hide() {
        lift();
        Mode.CURSOR_ENABLED.set(lineA, false);
        lineA.setWords(LineAVariables.V_HID_CNT, lineA.word(LineAVariables.V_HID_CNT) + 1);
    }

    /** However often it was hidden. */
    public void show() {
        Mode.CURSOR_ENABLED.set(lineA, true);
        lineA.setWords(LineAVariables.V_HID_CNT, 0);
        putBack();
    }

    /** Takes it off the screen, before its place or the cell under it changes. */
    void lift() {
        setDrawn(false);
    }

    /** A blinking cursor stays away for V_DELAY frames after output, if a program has set that. */
    void putBack() {
        if (Mode.CURSOR_ENABLED.isOn(lineA)) {
            int delay = Mode.BLINKING.isOn(lineA) ? lineA.unsignedByte(LineAVariables.V_DELAY) : 0;
            lineA.setByte(LineAVariables.V_CUR_CT, delay != 0 ? delay : lineA.unsignedByte(LineAVariables.V_PERIOD));
            setDrawn(delay == 0);
        }
    }

    /** Its column and row. */
    Point place() {
        int[] place = lineA.words(LineAVariables.V_CUR_XY, 2);
        return onScreen(place[0], place[1]);
    }

    /** It stops at the edges. */
    void moveTo(int column, int row) {
        Point place = onScreen(column, row);
        lineA.setWords(LineAVariables.V_CUR_XY, place.x(), place.y());
        lineA.setLongWord(LineAVariables.V_CUR_AD, cells.address(place.x(), place.y()));
    }

    void savePlace() {
        Mode.POSITION_SAVED.set(lineA, true);
        lineA.setWords(LineAVariables.V_SAV_XY, place().x(), place().y());
    }

    /** A saved place serves once; without one it goes home. */
    void restorePlace() {
        int[] saved = Mode.POSITION_SAVED.isOn(lineA) ? lineA.words(LineAVariables.V_SAV_XY, 2) : new int[2];
        Mode.POSITION_SAVED.set(lineA, false);
        moveTo(saved[0], saved[1]);
    }

    private Point onScreen(int column, int row) {
        return new Point(clamp(column, 0, cells.columns() - 1), clamp(row, 0, cells.rows() - 1));
    }

    private void setDrawn(boolean drawn) {
        if (Mode.CURSOR_DRAWN.isOn(lineA) != drawn) {
            Mode.CURSOR_DRAWN.set(lineA, drawn);
            cells.invert(place());
        }
    }
}
