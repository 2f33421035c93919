package facet.automation;

import static facet.automation.error.Words.list;
import static facet.automation.error.Words.quote;

import facet.automation.error.ExpectationFailedException;
import facet.gem.aes.menu.MenuTree;
import facet.gem.aes.object.GemObject;
import facet.gem.aes.object.ObjectState;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.m68k.BusError;
import java.time.Duration;
import java.util.List;

/** Picks a menu entry as a person does: up to the title, down to the entry, and a click. */
final class MenuPicker {
    /** Programs put their own name or the Atari logo there. */
    private static final String FIRST_TITLE = "Desk";

    private static final Duration DROP_LIMIT = Duration.ofSeconds(5);

    private final Machine machine;
    private final Mouse mouse;
    private final Settler settler;

    MenuPicker(Machine machine, Mouse mouse, Settler settler) {
        this.machine = machine;
        this.mouse = mouse;
        this.settler = settler;
    }

    void pick(String titleLabel, String entryLabel) {
        MenuTree menu = machine.system().menu();
        if (menu == null) {
            throw new ExpectationFailedException("there is no menu bar in which to find " + quote(titleLabel));
        }
        try {
            int place = placeOfTitle(menu.titles(), titleLabel.strip());
            GemObject entry = entry(menu.entries(place), titleLabel, entryLabel.strip());
            GemObject title = menu.titles().get(place);
            drop(title);
            Point target = entry.bounds().centre();
            // Straight down first, so as to touch no other title.
            mouse.move(new Point(title.bounds().centre().x(), target.y()));
            mouse.click(Click.SINGLE, target);
        } catch (BusError e) {
            throw new ExpectationFailedException("the guest's menu tree is damaged: " + e.getMessage());
        }
    }

    private void drop(GemObject title) {
        Rect bounds = title.bounds();
        mouse.move(new Point(bounds.centre().x(), bounds.bottom() + bounds.height() / 2));
        mouse.point(bounds.centre());
        if (!machine.runUntil(() -> title.has(ObjectState.SELECTED), DROP_LIMIT)) {
            throw new ExpectationFailedException("the menu "
                    + quote(title.label().strip()) + " does not drop; a dialog may be open, or a button down");
        }
        settler.letProgramsReact();
    }

    private static int placeOfTitle(List<GemObject> titles, String label) {
        List<String> labels = labels(titles);
        int place = label.equals(FIRST_TITLE) && !titles.isEmpty() ? 0 : labels.indexOf(label);
        if (place < 0) {
            throw new ExpectationFailedException(
                    "there is no menu " + quote(label) + "; the titles are " + list(labels));
        }
        if (titles.get(place).has(ObjectState.DISABLED)) {
            throw new ExpectationFailedException("the menu " + quote(label) + " is disabled; the enabled titles are "
                    + list(labels(enabled(titles))));
        }
        return place;
    }

    private static GemObject entry(List<GemObject> entries, String title, String label) {
        List<GemObject> enabled = enabled(entries);
        int place = labels(enabled).indexOf(label);
        if (place < 0) {
            String problem = labels(entries).contains(label)
                    ? quote(label) + " in the menu " + quote(title) + " is disabled"
                    : "the menu " + quote(title) + " has no entry " + quote(label);
            throw new ExpectationFailedException(problem + "; its enabled entries are " + list(labels(enabled)));
        }
        return enabled.get(place);
    }

    private static List<GemObject> enabled(List<GemObject> objects) {
        return objects.stream()
                .filter(object -> !object.has(ObjectState.DISABLED))
                .toList();
    }

    private static List<String> labels(List<GemObject> objects) {
        return objects.stream().map(object -> object.label().strip()).toList();
    }
}
