package facet.launcher.overlay;

import facet.automation.live.Controls;
import facet.engine.media.GuestChanges.Kept;
import facet.launcher.overlay.Page.Entry;
import java.util.ArrayList;
import java.util.List;

/** The menu's pages for what the ST has changed on its media, which the user's files do not have yet. */
record ChangePages(Menu menu, Controls machine, Switches switches, Entry back) {
    private static final int MOST_MEDIA = 9;

    void open(List<Kept> changed) {
        if (changed.size() == 1) {
            open(changed.get(0));
            return;
        }
        List<Entry> entries = new ArrayList<>();
        changed.stream()
                .limit(MOST_MEDIA)
                .forEach(kept -> entries.add(
                        new Entry(Character.forDigit(entries.size() + 1, 10), kept.medium(), () -> open(kept))));
        entries.add(back);
        List<String> text = changed.isEmpty() ? List.of("There are none that your files lack.", "") : List.of();
        menu.open(new Page("The ST's changes", text, entries));
    }

    private void open(Kept kept) {
        String medium = kept.medium();
        List<Entry> entries = new ArrayList<>();
        if (kept.canBeWritten()) {
            entries.add(new Entry('W', "Write them to it", () -> machine.writeChanges(medium)));
        }
        entries.add(new Entry('E', "Export a copy", () -> machine.exportChanges(medium)));
        if (kept.comesBack()) {
            entries.add(new Entry('D', "Discard them, and start again", () -> {
                switches.set(Switches.Mode.PAUSED, false);
                machine.discardChanges(medium);
            }));
        }
        entries.add(back);
        String fate = kept.comesBack() ? "They are kept apart, and come back next time." : "They go to a copy.";
        menu.open(new Page("The ST's changes", List.of(medium, fate, ""), entries));
    }
}
