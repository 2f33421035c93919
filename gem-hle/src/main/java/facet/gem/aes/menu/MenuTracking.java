package facet.gem.aes.menu;

import facet.gem.aes.event.Applications;
import facet.gem.aes.event.Input;
import facet.gem.aes.object.GemObject;
import facet.gem.aes.object.ObjectPainter;
import facet.gem.aes.object.ObjectState;
import facet.gem.aes.screen.Screen;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.gem.kernel.Task;
import facet.state.State;
import java.util.List;

/** Follows the pointer through the menus, from its touching a title until a click below the titles has ended. */
public final class MenuTracking implements Task {
    private static final int NONE = -1;

    private final MenuBar bar;
    private final Input input;
    private final Screen screen;
    private final ObjectPainter objects;

    /** The title whose menu is down, by its place in the bar, and the highlighted entry, by its object. */
    private int title = NONE;

    private int entry = NONE;
    private Rect covered = Rect.EMPTY;
    private byte[] coveredPixels = {};
    private Point seen = new Point(NONE, NONE);
    private boolean clicked;

    public MenuTracking(MenuBar bar, Input input, Screen screen, ObjectPainter objects) {
        this.bar = bar;
        this.input = input;
        this.screen = screen;
        this.objects = objects;
    }

    @Override
    public boolean yields() {
        return true;
    }

    @Override
    public boolean isReady() {
        if (clicked) {
            return !input.isHeld();
        }
        return !input.pointer().equals(seen) || input.hasClick(Applications.SCREEN_MANAGER);
    }

    @Override
    public boolean step() {
        if (clicked || bar.tree() == 0) {
            finish();
            return true;
        }
        Point press = input.takeLeftClick(Applications.SCREEN_MANAGER);
        seen = press != null ? press : input.pointer();
        boolean onTitle = bar.hasTitleAt(seen);
        if (onTitle) {
            moveToTitle(indexAt(bar.menu().titles()));
        }
        List<GemObject> entries = bar.menu().entries(title);
        int line = onTitle ? NONE : indexAt(entries);
        moveToEntry(line == NONE ? NONE : entries.get(line).index());
        clicked = press != null && !onTitle;
        return title == NONE && !onTitle;
    }

    /** Which of {@code choices} is under the pointer and enabled. */
    private int indexAt(List<GemObject> choices) {
        for (int i = 0; i < choices.size(); i++) {
            if (choices.get(i).bounds().contains(seen) && !choices.get(i).has(ObjectState.DISABLED)) {
                return i;
            }
        }
        return NONE;
    }

    private void moveToTitle(int next) {
        if (next == title) {
            return;
        }
        rollUp();
        highlightTitle(false);
        title = next;
        highlightTitle(true);
        GemObject dropDown = bar.menu().dropDown(title);
        if (dropDown != null) {
            covered = ObjectPainter.extent(dropDown).intersect(screen.metrics().screen());
            coveredPixels = screen.save(covered);
            objects.draw(dropDown, GemObject.MAX_DEPTH, covered);
        }
    }

    private void moveToEntry(int next) {
        if (next != entry) {
            highlightEntry(false);
            entry = next;
            highlightEntry(true);
        }
    }

    private void finish() {
        int chosen = entry;
        rollUp();
        List<GemObject> titles = titles();
        if (chosen != NONE && title < titles.size()) {
            bar.choose(title, titles.get(title), bar.menu().object(chosen));
        } else {
            highlightTitle(false);
        }
    }

    private void rollUp() {
        moveToEntry(NONE);
        screen.restore(covered, coveredPixels);
        covered = Rect.EMPTY;
    }

    private void highlightTitle(boolean on) {
        List<GemObject> titles = titles();
        if (title != NONE && title < titles.size()) {
            bar.highlightTitle(titles.get(title), on);
        }
    }

    private void highlightEntry(boolean on) {
        if (entry != NONE && bar.tree() != 0) {
            objects.select(bar.menu().object(entry), on, covered);
        }
    }

    /** None if the menu's owner has removed it meanwhile. */
    private List<GemObject> titles() {
        return bar.tree() == 0 ? List.of() : bar.menu().titles();
    }

    @Override
    public void exchange(State state) {
        title = state.int32(title);
        entry = state.int32(entry);
        covered = covered.exchange(state);
        coveredPixels = state.blob(coveredPixels);
        seen = seen.exchange(state);
        clicked = state.bool(clicked);
    }
}
