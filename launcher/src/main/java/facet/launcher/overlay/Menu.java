package facet.launcher.overlay;

import facet.gem.geometry.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which page of the menu is open, and the way through it by keys and mouse. Positions are in high resolution. */
public final class Menu {
    private @Nullable Page page;
    private int selected;

    public boolean isOpen() {
        return page != null;
    }

    void open(Page next) {
        page = next;
        selected = 0;
    }

    public void close() {
        page = null;
    }

    /** Null while it is closed. */
    public @Nullable Panel panel() {
        if (page == null) {
            return null;
        }
        List<String> labels = entries().stream()
                .map(entry -> entry.key() + "  " + entry.label())
                .toList();
        return new Panel(page.title(), page.text(), labels, selected);
    }

    /** Selects the entry that many rows down, going round at the ends. */
    public void step(int rows) {
        if (isOpen()) {
            selected = Math.floorMod(selected + rows, entries().size());
        }
    }

    void select(char key) {
        selected = Math.max(0, entries().stream().map(Page.Entry::key).toList().indexOf(key));
    }

    public void chooseSelected() {
        if (isOpen()) {
            choose(entries().get(selected));
        }
    }

    /** Chooses the entry that has this key, if any. */
    public void type(int character) {
        entries().stream()
                .filter(entry -> entry.key() == Character.toUpperCase(character))
                .findFirst()
                .ifPresent(this::choose);
    }

    public void point(Point at) {
        Panel panel = panel();
        if (panel != null && panel.entryAt(at) >= 0) {
            selected = panel.entryAt(at);
        }
    }

    /** A click beside the panel closes it. */
    public void click(Point at) {
        Panel panel = panel();
        if (panel == null || !panel.bounds().contains(at)) {
            close();
        } else if (panel.entryAt(at) >= 0) {
            choose(entries().get(panel.entryAt(at)));
        }
    }

    private List<Page.Entry> entries() {
        return page == null ? List.of() : page.entries();
    }

    private void choose(Page.Entry entry) {
        close();
        entry.action().run();
    }
}
