package facet.gem.aes.menu;

import facet.gem.aes.event.Applications;
import facet.gem.aes.event.Input;
import facet.gem.aes.objc.ObjectPainter;
import facet.gem.aes.object.ObjectFlag;
import facet.gem.aes.object.ObjectState;
import facet.gem.aes.screen.Screen;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.gem.kernel.Task;
import facet.state.State;
import facet.tos.object.GemObject;
import java.util.List;

/**
 * Follows the pointer through the menus, from its touching a title until a click below the titles has ended. Each step
 * makes one change on the screen, since a user-defined object has that drawn by guest code before the next.
 */
public final class MenuTracking implements Task {
    private static final int NONE = -1;

    private final MenuBar bar;
    private final Input input;
    private final Screen screen;
    private final ObjectPainter objects;

    /** The tree that was installed when tracking began. */
    private int tree;

    /** The highlighted title, by its place in the bar, and the highlighted entry, by its object. */
    private int title = NONE;

    private int entry = NONE;

    /** Those that the pointer asks for. */
    private int wantedTitle = NONE;

    private int wantedEntry = NONE;
    private boolean dropped;
    private Rect covered = Rect.EMPTY;
    private byte[] coveredPixels = {};
    private Point seen = new Point(NONE, NONE);
    private boolean clicked;

    public MenuTracking(MenuBar bar, Input input, Screen screen, ObjectPainter objects) {
        this.bar = bar;
        this.input = input;
        this.screen = screen;
        this.objects = objects;
        tree = bar.tree();
    }

    @Override
    public boolean yields() {
        return isUpToDate();
    }

    @Override
    public boolean isReady() {
        if (!isUpToDate()) {
            return true;
        }
        if (clicked) {
            return !input.isHeld();
        }
        return !input.pointer().equals(seen) || input.hasClick(Applications.SCREEN_MANAGER);
    }

    @Override
    public boolean step() {
        if (tree == 0 || bar.tree() != tree) {
            rollUp();
            return true;
        }
        if (!isUpToDate()) {
            catchUp();
            return false;
        }
        if (clicked) {
            finish();
            return true;
        }
        return follow();
    }

    /** Whether there is no more to follow. */
    private boolean follow() {
        Point press = input.takeLeftClick(Applications.SCREEN_MANAGER);
        seen = press != null ? press : input.pointer();
        boolean onTitle = bar.hasTitleAt(seen);
        if (onTitle) {
            wantedTitle = indexAt(bar.menu().titles());
        }
        List<GemObject> entries = bar.menu().entries(wantedTitle);
        int line = onTitle ? NONE : indexAt(entries);
        wantedEntry = line == NONE ? NONE : entries.get(line).index();
        clicked = press != null && !onTitle;
        return title == NONE && !onTitle;
    }

    /** Which of {@code choices} is under the pointer, if that one is enabled. Later ones lie on top. */
    private int indexAt(List<GemObject> choices) {
        Point origin = choices.isEmpty() ? Point.ORIGIN : choices.get(0).parentOrigin();
        for (int i = choices.size() - 1; i >= 0; i--) {
            GemObject choice = choices.get(i);
            Rect bounds = choice.placement().translate(origin);
            if (bounds.contains(seen) && !choice.has(ObjectFlag.HIDETREE)) {
                return choice.has(ObjectState.DISABLED) ? NONE : i;
            }
        }
        return NONE;
    }

    private boolean isUpToDate() {
        return title == wantedTitle && entry == wantedEntry && (dropped || title == NONE);
    }

    private void catchUp() {
        if (entry != NONE) {
            highlightEntry(false);
            entry = NONE;
        } else if (title != wantedTitle && title != NONE) {
            rollUp();
            highlightTitle(false);
            title = NONE;
        } else if (title != wantedTitle) {
            title = wantedTitle;
            highlightTitle(true);
        } else if (!dropped) {
            drop();
        } else {
            entry = wantedEntry;
            highlightEntry(true);
        }
    }

    private void drop() {
        dropped = true;
        GemObject dropDown = bar.menu().dropDown(title);
        if (dropDown != null) {
            covered = ObjectPainter.extent(dropDown).intersect(screen.metrics().screen());
            coveredPixels = screen.save(covered);
            objects.draw(dropDown, GemObject.MAX_DEPTH, covered);
        }
    }

    private void finish() {
        rollUp();
        List<GemObject> titles = bar.menu().titles();
        if (entry != NONE && title < titles.size()) {
            bar.choose(title, titles.get(title), bar.menu().object(entry).set(ObjectState.SELECTED, false));
        } else {
            highlightTitle(false);
        }
    }

    private void rollUp() {
        screen.restore(covered, coveredPixels);
        covered = Rect.EMPTY;
        dropped = false;
    }

    private void highlightTitle(boolean on) {
        List<GemObject> titles = bar.menu().titles();
        if (title != NONE && title < titles.size()) {
            bar.highlightTitle(titles.get(title), on);
        }
    }

    private void highlightEntry(boolean on) {
        if (entry != NONE) {
            objects.select(bar.menu().object(entry), on, covered);
        }
    }

    @Override
    public void exchange(State state) {
        tree = state.int32("tree", tree);
        title = state.int32("title", title);
        entry = state.int32("entry", entry);
        wantedTitle = state.int32("wanted-title", wantedTitle);
        wantedEntry = state.int32("wanted-entry", wantedEntry);
        dropped = state.bool("dropped", dropped);
        covered = state.value("covered", covered);
        coveredPixels = state.blob("covered-pixels", coveredPixels);
        seen = state.value("seen", seen);
        clicked = state.bool("clicked", clicked);
    }
}
