package facet.automation.steps;

import static facet.engine.error.Words.list;
import static facet.engine.error.Words.quote;

import facet.automation.Click;
import facet.automation.error.ExpectationFailedException;
import facet.engine.Run;
import facet.gem.aes.object.ObjectState;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.m68k.BusError;
import facet.tos.object.GemObject;
import facet.tos.object.MenuTree;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Picks a menu entry as a person does: up to the title, down to the entry, and a click. */
final class MenuPicker {
    /** Programs put their own name or the Atari logo there. */
    private static final String FIRST_TITLE = "Desk";

    /** A last word that a gap sets apart, or that has the look of a key. */
    private static final Pattern SHORTCUT = Pattern.compile(" {2,}\\S+$| +([\\^\\p{Cntrl}\\[]\\S+|F\\d+)$");

    private static final Duration DROP_LIMIT = Duration.ofSeconds(5);

    private final Run run;
    private final Mouse mouse;
    private final Settler settler;
    private final Expectations expectations;

    MenuPicker(Run run, Mouse mouse, Settler settler, Expectations expectations) {
        this.run = run;
        this.mouse = mouse;
        this.settler = settler;
        this.expectations = expectations;
    }

    void pick(String titleLabel, String entryLabel) {
        expectations.await(
                () -> run.system().menu() != null,
                "there is no menu bar in which to find " + quote(titleLabel) + ", and none came");
        MenuTree menu = Objects.requireNonNull(run.system().menu());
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
        if (!run.runUntil(() -> title.has(ObjectState.SELECTED), DROP_LIMIT)) {
            throw expectations.failure("the menu " + quote(title.label().strip())
                    + " does not drop; a dialog may be open, or a button down");
        }
        settler.letProgramsReact();
    }

    private static int placeOfTitle(List<GemObject> titles, String label) {
        return label.equalsIgnoreCase(FIRST_TITLE) && !titles.isEmpty() ? 0 : placeOf(label, titles, "the menu bar");
    }

    private static int placeOf(String label, List<GemObject> objects, String where) {
        List<Integer> named = placesOf(objects, label::equals);
        if (named.isEmpty()) {
            named = placesOf(objects, text -> isNamedLoosely(text, label));
        }
        List<Integer> usable =
                named.stream().filter(place -> isEnabled(objects.get(place))).toList();
        // Two entries with the same text can only be told apart by position, so the first is as good as any.
        if (usable.stream().map(place -> textOf(objects.get(place))).distinct().count() == 1) {
            return usable.get(0);
        }
        String problem = !usable.isEmpty() ? " fits several in " : named.isEmpty() ? " is not in " : " is disabled in ";
        throw new ExpectationFailedException(quote(label) + problem + where + "\n  enabled: "
                + list(texts(objects, true)) + "\n  disabled: " + list(texts(objects, false)));
    }

    /** With or without its shortcut, in any letter case, and whatever spaces and symbols pad it. */
    private static boolean isNamedLoosely(String text, String label) {
        return Stream.of(text, SHORTCUT.matcher(text).replaceFirst(""))
                .anyMatch(name -> wordsOf(name).equalsIgnoreCase(wordsOf(label)));
    }

    private static String wordsOf(String text) {
        return text.replaceAll("[ \\p{Cntrl}]+", " ").strip();
    }

    private static List<Integer> placesOf(List<GemObject> objects, Predicate<String> wanted) {
        return IntStream.range(0, objects.size())
                .filter(place -> wanted.test(textOf(objects.get(place))))
                .boxed()
                .toList();
    }

    private static List<String> texts(List<GemObject> objects, boolean enabled) {
        return objects.stream()
                .filter(object -> isEnabled(object) == enabled)
                .map(MenuPicker::textOf)
                .filter(text -> !text.matches("-*"))
                .toList();
    }

    private static String textOf(GemObject object) {
        return object.label().strip();
    }

    private static boolean isEnabled(GemObject object) {
        return !object.has(ObjectState.DISABLED);
    }
}
