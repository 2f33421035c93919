package facet.gem.aes.objc;

import facet.gem.aes.screen.Screen;
import facet.gem.art.SystemFont;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.tos.object.GemObject;
import facet.tos.object.TedInfo;
import facet.tos.raster.WritingMode;

/** objc_edit. The cursor is drawn in XOR mode, and its index is the caller's to keep. */
public final class FieldEditor {
    /** How far the cursor reaches above and below the text. */
    private static final int OVERHANG = 3;

    private final Screen screen;
    private final ObjectPainter objects;

    public FieldEditor(Screen screen, ObjectPainter objects) {
        this.screen = screen;
        this.objects = objects;
    }

    /** Whether it can hold a cursor. Programs name other objects too, or -1, when their dialog has no field. */
    public static boolean isField(GemObject object) {
        return object.index() > 0 && object.hasTedInfo();
    }

    /** Shows the cursor after the text, and returns its index. */
    public int begin(GemObject field) {
        int cursor = field.tedInfo().entry().length();
        toggleCursor(field, cursor);
        return cursor;
    }

    /** Returns the cursor's new index. */
    public int type(GemObject field, int key, int cursor) {
        TedInfo info = field.tedInfo();
        Entry before = new Entry(info.entry(), Math.max(cursor, 0));
        Entry after = before.after(key & 0xFFFF, info);
        toggleCursor(field, before.cursor());
        info.overwriteText(after.text());
        if (!after.text().equals(before.text())) {
            Rect bounds = field.bounds();
            Rect changed = cells(info, bounds).union(cells(info, field.interior(bounds)));
            if (!changed.isEmpty()) {
                objects.draw(field, 0, changed);
            }
        }
        toggleCursor(field, after.cursor());
        return after.cursor();
    }

    public void toggleCursor(GemObject field, int cursor) {
        TedInfo info = field.tedInfo();
        SystemFont font = screen.font(info.hasSmallFont());
        Rect cells = cells(info, field.bounds());
        int x = cells.x() + info.template().columnOf(Math.max(cursor, 0)) * font.cellWidth();
        Point top = new Point(x, cells.y() - OVERHANG);
        Point bottom = new Point(x, cells.y() + font.cellHeight() + OVERHANG - 1);
        screen.draw(screen.metrics().screen(), () -> screen.line(top, bottom, Screen.BLACK, WritingMode.XOR));
    }

    private Rect cells(TedInfo info, Rect area) {
        SystemFont font = screen.font(info.hasSmallFont());
        return info.justification().place(area, info.template().text().length(), font.cellWidth(), font.cellHeight());
    }
}
