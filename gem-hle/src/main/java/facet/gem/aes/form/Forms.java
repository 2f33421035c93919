package facet.gem.aes.form;

import facet.gem.aes.object.ObjectState;
import facet.gem.geometry.Rect;
import facet.gem.kernel.Task;
import facet.gem.kernel.TaskCatalogue;
import facet.tos.object.GemObject;
import facet.tos.window.Metrics;

/**
 * Makes the tasks that let the user work a form. Each takes the screen and the mouse for as long as it runs, and leaves
 * its result as the value of the {@link Outcome}.
 */
public final class Forms {
    /** Added to the number of a TOUCHEXIT object that was double-clicked. */
    public static final int DOUBLE_CLICK = 0x8000;

    private final FormParts parts;

    public Forms(FormParts parts) {
        this.parts = parts;
        GemObject blank = GemObject.root(parts.kernel().memory(), 0);
        TaskCatalogue tasks = parts.kernel().catalogue();
        tasks.add("form-do", FormDo.class, () -> new FormDo(parts, blank));
        tasks.add("form-click", FormClick.class, () -> new FormClick(parts, blank, 0));
        tasks.add("dialog", Dialog.class, () -> new Dialog(parts, blank));
        tasks.add("alert", Alert.class, () -> new Alert(parts, 0, "", 0));
    }

    /** form_do, on a tree that has been drawn. The cursor starts in {@code start}; for the root, in the first field. */
    public Task formDo(GemObject start) {
        return new FormDo(parts, start);
    }

    /** The same, but it centres and draws the tree first, and afterwards restores the screen and the exit button. */
    public Task dialog(GemObject start) {
        return new Dialog(parts, start);
    }

    /** form_alert. Buttons count from 1, and a default of 0 is none. */
    public Task alert(int defaultButton, String text) {
        return new Alert(parts, defaultButton, text, 1);
    }

    /** form_center: moves the tree to the middle of the desktop, and returns the area that it claims. */
    public static Rect centre(GemObject root, Metrics metrics) {
        Rect desktop = metrics.desktop();
        Rect size = root.placement();
        int x = (desktop.width() - size.width()) / 2;
        int y = desktop.y() + (desktop.height() - size.height()) / 2;
        root.place(new Rect(x, y, size.width(), size.height()));
        Rect area = root.placement();
        if (root.has(ObjectState.OUTLINED)) {
            area = area.inset(-GemObject.OUTLINE);
            area = area.translate(Math.max(-area.x(), 0), Math.max(-area.y(), 0));
        }
        return area.extend(root.shadowDepth());
    }

    public FormParts parts() {
        return parts;
    }
}
