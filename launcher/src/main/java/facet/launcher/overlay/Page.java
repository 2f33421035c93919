package facet.launcher.overlay;

import java.util.List;

/** One page of the menu: lines to read, then entries to choose from. */
record Page(String title, List<String> text, List<Entry> entries) {
    /** {@code key} is a capital letter or a digit. The menu closes before the action, which may open another page. */
    record Entry(char key, String label, Runnable action) {
        /** One of several, of which one is in force. */
        static Entry among(char key, String label, boolean inForce, Runnable action) {
            return new Entry(key, (inForce ? "(*) " : "( ) ") + label, action);
        }

        static Entry onOrOff(char key, String label, boolean on, Runnable action) {
            return new Entry(key, (on ? "[x] " : "[ ] ") + label, action);
        }
    }

    Page(String title, List<Entry> entries) {
        this(title, List.of(), entries);
    }
}
