package facet.gem.aes.form;

import facet.gem.aes.objc.Keys;
import facet.gem.aes.object.ObjectFlag;
import facet.gem.aes.object.ObjectState;
import facet.tos.object.GemObject;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** form_keybd: the keys that move between a form's fields or pick its default button. */
final class FormKeys {
    private FormKeys() {}

    static boolean picksDefault(int key) {
        return key == Keys.RETURN || key == Keys.ENTER;
    }

    static boolean isFormKey(int key) {
        return picksDefault(key) || key == Keys.TAB || key == Keys.DOWN || key == Keys.UP;
    }

    /** The object that such a key leads to. Where there is none, that is the root for Return, or else {@code field}. */
    static GemObject target(GemObject field, int key) {
        if (picksDefault(key)) {
            return Objects.requireNonNullElse(search(field.at(0), 1, ObjectFlag.DEFAULT), field.at(0));
        }
        int direction = key == Keys.UP ? -1 : 1;
        boolean atEnd = direction > 0 && field.index() >= 0 && field.has(ObjectFlag.LASTOB);
        GemObject next = atEnd ? null : search(field.at(field.index() + direction), direction, ObjectFlag.EDITABLE);
        return Objects.requireNonNullElse(next, field);
    }

    /** It goes by the objects' order in memory, not by their links. */
    private static @Nullable GemObject search(GemObject first, int direction, ObjectFlag wanted) {
        for (int index = first.index(); index >= 0 && index < GemObject.MAX_OBJECTS; index += direction) {
            GemObject object = first.at(index);
            if (object.has(wanted) && !object.has(ObjectFlag.HIDETREE) && !object.has(ObjectState.DISABLED)) {
                return object;
            }
            if (object.has(ObjectFlag.LASTOB)) {
                break;
            }
        }
        return null;
    }
}
