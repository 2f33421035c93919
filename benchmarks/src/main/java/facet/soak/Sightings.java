package facet.soak;

import facet.automation.AtariSt;
import facet.automation.outline.Element;
import facet.automation.outline.Outline;
import facet.automation.outline.Panel;
import facet.automation.screen.Span;
import facet.gem.aes.window.WindowView;
import facet.gem.geometry.Rect;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Counts what appears on the screen, so that the tally holds what the user reached and not what was tried. */
final class Sightings {
    /** A text of each dialog of the desktop, of the viewer and of the file selector. */
    static final List<String> DIALOGS = List.of(
            "An Atari ST with GEM built in",
            "DISK INFORMATION",
            "FOLDER INFORMATION",
            "ITEM INFORMATION",
            "NEW FOLDER",
            "FORMAT DRIVE",
            "SET PREFERENCES",
            "Save the desktop",
            "OPEN APPLICATION",
            "is not a program",
            "COPY FOLDERS",
            "MOVE FOLDERS",
            "DELETE FOLDERS",
            "A file named",
            "-More-",
            "Directory:");

    private final AtariSt st;
    private final Tally tally;
    private Outline seen;
    private long seenAt = -1;
    private List<WindowView> windows = List.of();
    private List<String> dialogs = List.of();

    Sightings(AtariSt st, Tally tally) {
        this.st = st;
        this.tally = tally;
        seen = st.outline();
    }

    /** Reading the screen costs more than most gestures do, so it is read once for each frame at most. */
    Outline look() {
        if (seenAt != st.frames()) {
            seenAt = st.frames();
            seen = st.outline();
            countDialogs();
        }
        return seen;
    }

    /** An outline can take a few letters for the remains of a dialog, so only one with a control counts. */
    static Optional<Panel> dialogIn(Outline outline) {
        return outline.dialog().filter(dialog -> dialog.elements().stream().anyMatch(Element::isControl));
    }

    private void countDialogs() {
        String text = seen.spans().stream().map(Span::text).collect(Collectors.joining("\n"));
        List<String> showing = DIALOGS.stream().filter(text::contains).toList();
        showing.stream().filter(dialog -> !dialogs.contains(dialog)).forEach(dialog -> tally.count("dialogs", dialog));
        dialogs = showing;
    }

    void countWindows() {
        List<WindowView> open = st.windows();
        if (!open.equals(windows)) {
            tally.count("windows", change(windows, open));
        }
        windows = open;
    }

    /** A mark that was there before does not count: it may be a file's name, or the window of one that has hung. */
    void countIfOpenedBy(DeskAccessory accessory, Runnable gesture) {
        long before = marksOf(accessory);
        gesture.run();
        if (marksOf(accessory) > before) {
            tally.count("accessories", accessory.name());
        }
    }

    private long marksOf(DeskAccessory accessory) {
        // Padded, as a title bar shows it.
        Stream<String> topTitle = st.windows().stream().limit(1).map(window -> " " + window.title() + " ");
        return Stream.concat(topTitle, look().spans().stream().map(Span::text))
                .filter(text -> text.contains(accessory.mark()))
                .count();
    }

    private static String change(List<WindowView> before, List<WindowView> after) {
        if (before.size() != after.size()) {
            return before.size() < after.size() ? "opened" : "closed";
        }
        if (before.containsAll(after)) {
            return "topped";
        }
        Rect from = before.get(0).bounds();
        Rect to = after.get(0).bounds();
        if (from.width() != to.width() || from.height() != to.height()) {
            return "sized";
        }
        return from.equals(to) ? "retitled" : "moved";
    }
}
