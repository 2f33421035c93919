package facet.gem.desktop;

import facet.gem.aes.Aes;
import facet.gem.aes.form.Forms;
import facet.gem.aes.objc.NameField;
import facet.gem.aes.objc.TreeBuilder;
import facet.gem.aes.object.ObjectFlag;
import facet.gem.aes.object.ObjectState;
import facet.gem.aes.object.ObjectType;
import facet.gem.art.Bitmap;
import facet.gem.geometry.Rect;
import facet.gem.kernel.Kernel;
import facet.tos.object.GemObject;
import facet.tos.window.Metrics;
import java.util.Locale;
import java.util.stream.Stream;

/** Lays one of the desktop's dialogs out from the top down. All are narrow enough for low resolution. */
final class DialogBuilder {
    static final int BYTES = 0x600;

    private static final int COLUMNS = 36;
    private static final int MARGIN = 2;
    private static final int DIALOG_BOX = 0x02_1100;
    private static final int BUTTON_COLUMNS = 9;

    private final Kernel kernel;
    private final Forms forms;
    private final Metrics metrics;
    private final TreeBuilder builder;
    private final GemObject root;
    private int row = 1;

    DialogBuilder(Kernel kernel, Aes aes, int address, String title) {
        this.kernel = kernel;
        forms = aes.forms();
        metrics = aes.screen().metrics();
        builder = new TreeBuilder(kernel.memory(), address, address + BYTES);
        root = builder.root(ObjectType.BOX, DIALOG_BOX, Rect.EMPTY).set(ObjectState.OUTLINED, true);
        centred(title).gap();
    }

    DialogBuilder gap() {
        row++;
        return this;
    }

    DialogBuilder centred(String text) {
        builder.add(root, ObjectType.STRING, text, centre(text.length()));
        return gap();
    }

    DialogBuilder picture(Bitmap picture) {
        int columns = picture.width() / metrics.cellWidth();
        Rect place = centre(columns);
        builder.addImage(root, picture, new Rect(place.x(), place.y(), picture.width(), picture.height()));
        row += picture.height() / metrics.cellHeight();
        return gap();
    }

    /** The colons of all facts stand in one column. */
    DialogBuilder fact(String name, Object value) {
        String text = String.format(Locale.ROOT, "%16s: %s", name, value);
        builder.add(root, ObjectType.STRING, text, metrics.cells(MARGIN, row, text.length(), 1));
        return gap();
    }

    DialogBuilder nameField(String caption, String name) {
        String template = caption + ": ________.___";
        Rect place = metrics.cells(MARGIN + 16 - caption.length(), row++, template.length(), 1);
        NameField.write(builder.addField(root, ObjectType.FTEXT, template, "f", place), name);
        return this;
    }

    DialogBuilder textField() {
        int columns = COLUMNS - 2 * MARGIN;
        builder.addField(root, ObjectType.FTEXT, "_".repeat(columns), "X", centre(columns));
        return gap();
    }

    /** Radio buttons under a caption. */
    DialogBuilder choice(String caption, int selected, String... options) {
        centred(caption);
        int width = Stream.of(options).mapToInt(String::length).max().orElse(0) + 2;
        GemObject group = builder.add(
                root,
                ObjectType.IBOX,
                0,
                centre(options.length * (width + 1) - 1).translate(0, 3));
        for (int i = 0; i < options.length; i++) {
            builder.add(group, ObjectType.BUTTON, options[i], metrics.cells(i * (width + 1), 0, width, 1))
                    .set(ObjectFlag.SELECTABLE, true)
                    .set(ObjectFlag.RBUTTON, true)
                    .set(ObjectState.SELECTED, i == selected);
        }
        return gap().gap();
    }

    /** Starts it with OK as its default, and Cancel. */
    void ask() {
        show(0, "OK", "Cancel");
    }

    void tell() {
        show(0, "OK");
    }

    /** The first button agrees. */
    void show(int defaultButton, String... buttons) {
        gap();
        Rect place = centre(buttons.length * (BUTTON_COLUMNS + 3) - 3);
        for (int i = 0; i < buttons.length; i++) {
            Rect cells = metrics.cells(i * (BUTTON_COLUMNS + 3), 0, BUTTON_COLUMNS, 1);
            builder.addButton(root, buttons[i], cells.translate(place.x(), place.y()))
                    .set(ObjectFlag.DEFAULT, i == defaultButton);
        }
        root.place(metrics.cells(0, 0, COLUMNS, row + 2));
        kernel.start(forms.dialog(root));
    }

    private Rect centre(int columns) {
        return metrics.cells(0, row, columns, 1).translate((COLUMNS - columns) * metrics.cellWidth() / 2, 0);
    }
}
