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
import java.util.ArrayList;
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
            List<GemObject> entries = menu.entries(place);
            GemObject entry = entries.get(placeOf(entryLabel.strip(), entries, "the menu " + quote(titleLabel)));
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
        return label.equals(FIRST_TITLE) && !titles.isEmpty() ? 0 : placeOf(label, titles, "the menu bar");
    }

    private static int placeOf(String label, List<GemObject> objects, String where) {
        List<String> enabled = new ArrayList<>();
        List<String> disabled = new ArrayList<>();
        for (int place = 0; place < objects.size(); place++) {
            String candidate = objects.get(place).label().strip();
            if (objects.get(place).has(ObjectState.DISABLED)) {
                disabled.add(candidate);
            } else if (candidate.equals(label)) {
                return place;
            } else {
                enabled.add(candidate);
            }
        }
        throw new ExpectationFailedException(
                quote(label) + (disabled.contains(label) ? " is disabled in " : " is not in ") + where + "\n  enabled: "
                        + list(enabled) + "\n  disabled: " + list(disabled));
    }
}
