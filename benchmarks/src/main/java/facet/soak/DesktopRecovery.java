package facet.soak;

import static facet.soak.Sightings.dialogIn;

import facet.automation.AtariSt;
import facet.automation.error.ExpectationFailedException;
import facet.automation.outline.Element;
import facet.automation.outline.Outline;
import facet.gem.aes.object.ObjectFlag;
import java.util.List;
import java.util.Optional;

/** What a person tries in order to get back to the desktop, short of the reset button. */
record DesktopRecovery(Gestures gestures) {
    private static final int TRIES = 300;
    private static final List<String> CANCEL = List.of("Cancel", "CANCEL", "Abbruch");
    private static final String ABOUT = "An Atari ST with GEM built in";

    /** Whether the desktop can be brought to answer a menu, a click and a key. */
    boolean findsDesktopAnswering() {
        AtariSt st = gestures.st();
        for (int i = 0; i < TRIES; i++) {
            try {
                Outline seen = gestures.sightings().look();
                // The screen may be misread, so the menu is tried now and then whatever it shows.
                if ((isAtDesktop(seen) || i % 10 == 9) && showsAbout()) {
                    st.key("Return");
                    return st.text().stream().noneMatch(text -> text.contains(ABOUT));
                }
                leave(seen);
            } catch (ExpectationFailedException notYet) {
                gestures.tally().count("checks", "gesture in vain");
            }
        }
        return false;
    }

    /** As far as the screen shows. */
    boolean isAtDesktop(Outline seen) {
        return dialogIn(seen).isEmpty()
                && !seen.menus().isEmpty()
                && seen.spans().stream()
                        .anyMatch(span ->
                                span.text().contains("Options") && span.cells().y() < 8);
    }

    /** One try. */
    void leave(Outline seen) {
        List<Element> exits = dialogIn(seen).stream()
                .flatMap(dialog -> dialog.elements().stream())
                .filter(element -> element.flags().contains(ObjectFlag.EXIT))
                .toList();
        Optional<Element> cancel =
                exits.stream().filter(exit -> CANCEL.contains(exit.name())).findFirst();
        if (cancel.isPresent() && gestures.dice().nextBoolean()) {
            gestures.click(gestures.within(cancel.get().spot()));
        } else if (!exits.isEmpty() && gestures.dice().nextInt(4) > 0) {
            gestures.click(gestures.within(gestures.any(exits).spot()));
        } else if (gestures.dice().nextInt(3) > 0) {
            // Ends the viewer and a command line, and takes a dialog's default.
            gestures.type("\nquit\n");
        } else {
            gestures.click(gestures.anywhere());
        }
    }

    private boolean showsAbout() {
        try {
            gestures.st().menu("Desk", "Desktop Info...");
        } catch (ExpectationFailedException blocked) {
            return false;
        }
        return gestures.st().text().stream().anyMatch(text -> text.contains(ABOUT));
    }
}
