package facet.engine.log;

import facet.automation.log.Field;
import facet.m68k.BusError;
import facet.text.Escapes;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes and finds the fields of a call's line. */
final class Fields {
    private Fields() {}

    static Field ofWords(String name, int... words) {
        StringBuilder list = new StringBuilder();
        for (int word : words) {
            list.append(list.isEmpty() ? "" : ",").append(word);
        }
        return new Field(name, list.toString());
    }

    static Field ofText(String text) {
        return new Field(Field.TEXT, Escapes.quote(text));
    }

    /** Reading throws a bus error behind a wild pointer. */
    static Field orUnknown(String name, Supplier<String> read) {
        try {
            return new Field(name, read.get());
        } catch (BusError wildPointer) {
            return new Field(name, Field.UNKNOWN);
        }
    }

    /** That of the first field with this name. */
    static @Nullable String valueOf(List<Field> fields, String name) {
        for (Field field : fields) {
            if (field.name().equals(name)) {
                return field.value();
            }
        }
        return null;
    }
}
