package facet.gem.aes.objc;

import facet.gem.aes.screen.Screen;
import facet.gem.geometry.Rect;
import facet.tos.call.AesCall;
import facet.tos.object.GemObject;

/** The objc_ calls. */
public final class ObjectLibrary {
    private static final int ED_START = 0;
    private static final int ED_INIT = 1;
    private static final int ED_CHAR = 2;

    private final Screen screen;
    private final ObjectPainter objects;
    private final FieldEditor editor;

    public ObjectLibrary(Screen screen, ObjectPainter objects) {
        this.screen = screen;
        this.objects = objects;
        editor = new FieldEditor(screen, objects);
    }

    public void add(AesCall call) {
        GemObject parent = GemObject.of(call, 0);
        if (parent.index() != GemObject.NIL && call.intin(1) != GemObject.NIL) {
            parent.append(GemObject.of(call, 1));
        }
        call.answer(true);
    }

    public void delete(AesCall call) {
        call.answer(GemObject.of(call, 0).unlink() != null);
    }

    public void order(AesCall call) {
        GemObject object = GemObject.of(call, 0);
        GemObject parent = object.unlink();
        if (parent != null) {
            parent.insert(object, call.intin(1));
        }
        call.answer(parent != null);
    }

    public void draw(AesCall call) {
        Rect clip = clip(call.rect(2));
        objects.draw(GemObject.of(call, 0), call.intin(1), clip);
        screen.workstation().clip(clip);
        call.answer(true);
    }

    public void find(AesCall call) {
        GemObject found = GemObject.of(call, 0).find(call.point(2), call.intin(1));
        call.answer(found == null ? GemObject.NIL : found.index());
    }

    public void offset(AesCall call) {
        Rect bounds = GemObject.of(call, 0).bounds();
        call.answer(AesCall.OK, bounds.x(), bounds.y());
    }

    public void edit(AesCall call) {
        GemObject field = GemObject.of(call, 0);
        int cursor = call.intin(2);
        if (FieldEditor.isField(field)) {
            switch (call.intin(3)) {
                case ED_INIT -> cursor = editor.begin(field);
                case ED_CHAR -> cursor = editor.type(field, call.intin(1), cursor);
                case ED_START -> {}
                // Besides ED_END, programs use a later system's modes to redraw the cursor.
                default -> editor.toggleCursor(field, cursor);
            }
        }
        call.answer(AesCall.OK, cursor);
    }

    public void change(AesCall call) {
        GemObject object = GemObject.of(call, 0);
        Rect clip = clip(call.rect(2));
        if (call.flag(7)) {
            objects.change(object, call.intin(6), clip);
        } else {
            object.setState(call.intin(6));
        }
        screen.workstation().clip(clip);
        call.answer(true);
    }

    /** One without a width or a height turns clipping off. */
    private Rect clip(Rect given) {
        return given.width() == 0 || given.height() == 0 ? screen.metrics().screen() : given;
    }
}
