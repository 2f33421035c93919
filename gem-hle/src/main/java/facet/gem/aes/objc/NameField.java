package facet.gem.aes.objc;

import facet.disk.name.DosName;
import facet.tos.object.GemObject;

/** A field for a file's name, whose template has the dot: {@code ________.___}. */
public final class NameField {
    private NameField() {}

    public static String read(GemObject field) {
        String padding = " ".repeat(DosName.STEM_LENGTH + DosName.EXTENSION_LENGTH);
        return DosName.unpad(field.tedInfo().text() + padding);
    }

    public static void write(GemObject field, String name) {
        field.tedInfo().setText(DosName.pad(name).stripTrailing());
    }
}
